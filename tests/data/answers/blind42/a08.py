def is_connected(graph):
    start = next(iter(graph))
    seen = [start]
    for vertex in seen:
        for other in graph[vertex]:
            if other not in seen:
                seen.append(other)
    return len(seen) == len(graph)
