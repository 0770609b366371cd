def is_connected(graph):
    start = next(iter(graph))
    seen = [start]
    head = 0
    while head < len(seen):
        near = list(graph[seen[head]])
        head = head + 1
        before = len(seen)
        i = 0
        while i < len(near):
            if near[i] not in seen:
                seen.append(near[i])
            i = i + 1
        if len(seen) == len(graph):
            return True
        if len(seen) == before:
            return False
    return False
