def reverse_head(path, pivot):
    n = path.index(pivot)
    out = []
    for i in range(n - 1, 0, -1):
        out.append(path[i])
    for i in range(n, len(path)):
        out.append(path[i])
    return out
