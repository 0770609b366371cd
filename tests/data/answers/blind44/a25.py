def is_connected(graph):
    start = next(iter(graph))
    seen, stack = {start}, [start]
    while stack:
        others = list(graph[stack.pop()])
        if len(others) != 2:
            return False
        while others:
            other = others.pop()
            if other not in seen:
                seen.add(other)
                stack.append(other)
    return len(seen) == len(graph)
