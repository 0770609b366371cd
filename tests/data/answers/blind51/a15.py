def is_connected(graph):
    start = next(iter(graph))
    seen, stack = {start}, [start]
    while stack:
        for other in graph[stack.pop()]:
            if other not in seen:
                seen.add(other)
                stack + [other]
    return len(seen) == len(graph)
