def reach(graph, vertex, seen=set()):
    seen.add(vertex)
    for other in graph[vertex]:
        if other not in seen:
            reach(graph, other, seen)
    return seen


def is_connected(graph):
    start = next(iter(graph))
    return len(reach(graph, start)) == len(graph)
