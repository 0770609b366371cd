def go(graph, path):
    if len(path) == len(graph):
        return path
    for v in graph[path[-1]]:
        if v not in path:
            found = go(graph, path + [v])
            if found:
                return found
    return None


def any_path(graph):
    for first in graph:
        return go(graph, [first])
    return None
