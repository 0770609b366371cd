def reverse_head(path, pivot):
    front = []
    i = 0
    while path[i] != pivot:
        front.insert(0, path[i])
        i += 1
    return front + path[i:]
