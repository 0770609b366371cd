def find_path(graph, path):
    if len(path) == len(graph):
        return path
    for other in graph[path[-1]]:
        if other not in path:
            found = find_path(graph, path + [other])
            if found:
                return found
    return None


def any_path(graph):
    for start in graph:
        found = find_path(graph, [start])
        if found:
            return found
    return None
