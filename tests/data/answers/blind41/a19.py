def is_connected(graph):
    start = next(iter(graph))
    seen, edge = {start}, {start}
    while edge:
        edge = {other for v in edge for other in graph[v]} - seen
        seen.update(edge)
    return all(v in seen for v in graph)
