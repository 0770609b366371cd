def is_connected(graph):
    start = next(iter(graph))
    seen = {start}
    queue = [start]
    head = 0
    while head < len(queue):
        near = list(graph[queue[head]])
        j = 0
        while j < len(near):
            if near[j] not in seen:
                seen.add(near[j])
                queue.append(near[j])
            j = j + 1
        head = head + 1
    return len(queue) == len(graph)
