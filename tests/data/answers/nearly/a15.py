def tightest(table):
    m=min(min(v for v in l if v>0) for l in table)
    return [(r,c) for r,l in enumerate(table) for c,v in enumerate(l) if v==m]
