def tied_squares(rated):
    r=sorted(rated,key=lambda p:p[1])
    return [s for s,a in r[:7] if a==r[0][1]]
