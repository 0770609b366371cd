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
    if len(graph) == 0:
        return []
    for start in graph:
        result = extend(graph, [start])
        if result is not None:
            return result
    return None
