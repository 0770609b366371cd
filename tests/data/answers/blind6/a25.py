def reverse_head(path, pivot):
    cut = path.index(pivot)
    head = path[cut-1:0:-1]
    return head + path[cut:]
