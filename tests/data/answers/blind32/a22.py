def visit(graph, vertex, seen):
    seen.add(vertex)
    for other in graph[vertex]:
        if other not in seen:
            return visit(graph, other, seen)
    return seen


def is_connected(graph):
    start = next(iter(graph))
    seen = visit(graph, start, set())
    return len(seen) == len(graph)
