def extend(graph, path):
    if len(path) == len(graph):
        return path
    for vertex in graph[path[-1]]:
        if vertex not in path:
            result = extend(graph, path + [vertex])
            if result is not None:
                return result
    return None


def any_path(graph):
    start = next(iter(graph))
    return extend(graph, [start])
