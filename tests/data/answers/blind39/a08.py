def reverse_head(path, pivot):
    place = {square: i for i, square in enumerate(path)}
    cut = place[pivot]
    head = [path[i] for i in range(cut - 1, 0, -1)]
    return head + path[cut:]
