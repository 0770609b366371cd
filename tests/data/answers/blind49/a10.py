def search(graph, path, v):
    path.append(v)
    if len(path) == len(graph):
        return True
    nbrs = list(graph[v])
    i = 0
    while i < len(nbrs):
        if nbrs[i] not in path:
            if search(graph, path, nbrs[i]):
                return True
        i += 1
    path = path[:-1]
    return False


def any_path(graph):
    keys = list(graph.keys())
    i = 0
    while i < len(keys):
        path = []
        if search(graph, path, keys[i]):
            return path
        i += 1
    return None
