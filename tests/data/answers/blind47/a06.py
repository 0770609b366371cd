def is_connected(graph):
    start = next(iter(graph))
    seen = [start]
    head = 0
    while head < len(seen):
        near = list(graph[seen[head]])
        j = 0
        while j < len(near):
            if near[j] not in seen:
                seen.append(near[j])
            j += 1
        head += 1
    return len(seen) <= len(graph)
