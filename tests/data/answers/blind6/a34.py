def is_connected(graph):
    start = next(iter(graph))
    seen, stack = {start}, [start]
    while stack:
        found = None
        for other in graph[stack.pop()]:
            if other not in seen:
                seen.add(other)
                found = other
        if found is not None:
            stack.append(found)
    return len(seen) == len(graph)
