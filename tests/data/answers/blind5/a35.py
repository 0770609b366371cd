def is_connected(graph):
    start = next(iter(graph))
    seen = {start}
    changed = True
    while changed:
        changed = False
        for v in list(seen):
            for other in graph[v]:
                if other not in seen:
                    seen.add(other)
                    changed = True
    return len(seen) == len(graph)
