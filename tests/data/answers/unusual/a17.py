def is_connected(graph):
    start = next(iter(graph))
    seen = {start}
    ring = {start}
    while ring:
        next_ring = set()
        for vertex in ring:
            next_ring = set(graph[vertex]) - seen
            seen.update(next_ring)
        ring = next_ring
    return seen == set(graph)
