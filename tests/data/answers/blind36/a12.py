def reverse_head(path, pivot):
    k = path.index(pivot)
    xin = [path[0]]
    for i in range(k - 1, -1, -1):
        xin.append(path[i])
    return xin + path[k:]
