def longer(graph, path):
    if len(path) == len(graph):
        return path
    for v in graph[path[-1]]:
        if v not in path:
            p = longer(graph, path + [v])
            if p:
                return p
    return None


def any_path(graph):
    for first in graph:
        return longer(graph, [first])
    return None
