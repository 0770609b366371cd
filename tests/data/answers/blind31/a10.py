def is_connected(graph):
    start = next(iter(graph))
    seen, stack = {start}, [start]
    while stack:
        new = set(graph[stack.pop()]) - seen
        for other in new:
            seen.add(other)
            stack.append(other)
        return seen == set(graph)
