def mirrored(path, width):
    out=[]
    for (r,c) in path:
        out.append((r, width+2-c))
    return out
