def is_connected(graph):
    start = next(iter(graph))
    seen, stack = {start}, [start]
    while stack:
        new = False
        for other in graph[stack.pop()]:
            if other not in seen:
                seen.add(other)
                new = True
        if new:
            stack.append(other)
    return len(seen) == len(graph)
