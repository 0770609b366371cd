def reverse_head(path, pivot):
    rest = list(path)
    head = []
    while rest[0] != pivot:
        head.insert(0, rest.pop(0))
    return head + rest
