def longer(graph, path):
    if len(path) == len(graph):
        return path
    for v in graph[path[-1]]:
        if v not in path:
            found = longer(graph, path + [v])
            if found:
                return found
    return None


def any_path(graph):
    for start in graph:
        return longer(graph, [start])
    return None
