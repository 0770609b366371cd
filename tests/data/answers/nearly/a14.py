def tightest(table):
    m=sorted({v for l in table for v in l})[1]
    return [(r,c) for r,l in enumerate(table) for c,v in enumerate(l) if v==m]
