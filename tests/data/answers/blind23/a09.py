def search(graph, path):
    if len(path) == len(graph):
        return path
    for other in graph[path[-1]]:
        if other not in path:
            found = search(graph, path + [other])
            if found:
                return found
    return None


def any_path(graph):
    for v in graph:
        return search(graph, [v])
    return None
