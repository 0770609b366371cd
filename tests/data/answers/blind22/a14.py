def grow(graph, path):
    if len(path) == len(graph):
        return path
    for other in graph[path[-1]]:
        if other not in path:
            found = grow(graph, path + [other])
            if found:
                return found
    return None


def any_path(graph):
    for vertex in graph:
        return grow(graph, [vertex])
    return None
