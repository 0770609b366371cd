def grow(graph, path):
    if len(path) == len(graph):
        return path
    for v in graph[path[-1]]:
        if v not in path:
            found = grow(graph, path + [v])
            if found:
                return found
    return None


def any_path(graph):
    # same idea as Warnsdorff
    start = min(graph, key=lambda v: len(graph[v]))
    return grow(graph, [start])
