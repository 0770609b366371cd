def reverse_head(path, pivot):
    position = {}
    for i in range(len(path)):
        position[path[i]] = i
    cut = position[pivot]
    head = []
    for i in range(cut):
        head.append(path[i])
        head.reverse()
    return head + path[cut:]
