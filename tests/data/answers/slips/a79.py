def is_connected(graph):
    start = next(iter(graph))
    queue = [start]
    head = 0
    while head < len(queue):
        near = list(graph[queue[head]])
        i = 0
        while i < len(near) and near[i] not in queue:
            queue.append(near[i])
            i = i + 1
        head = head + 1
    return len(queue) == len(graph)
