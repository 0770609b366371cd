def is_tour(path, rows, cols):
    if sorted(r*cols+c for r,c in path)!=list(range(rows*cols)): return False
    return all(abs((a[0]-b[0])*(a[1]-b[1]))==2 for a,b in zip(path,path[1:]))
