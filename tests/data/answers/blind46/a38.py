def is_connected(graph):
    start = next(iter(graph))
    seen = {start} | {other for vertex in graph for other in graph[vertex]}
    return all(vertex in seen for vertex in graph)
