def reverse_head(path, pivot):
    head = []
    i = 0
    while path[i] != pivot:
        head.insert(0, path[i])
        i += 1
    return head + path[i:]
