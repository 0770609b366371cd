def tightest(table):
    for m in (1,2):
        f=[(r,c) for r,l in enumerate(table) for c,v in enumerate(l) if v==m]
        if f: return f
    return []
