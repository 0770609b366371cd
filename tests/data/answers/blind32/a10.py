def extend(graph, path):
    if len(path) == len(graph):
        return True
    near = graph[path[len(path) - 1]]
    j = 0
    while j < len(near) - 1:
        if near[j] not in path:
            path.append(near[j])
            if extend(graph, path):
                return True
            path.pop()
        j += 1
    return False


def any_path(graph):
    vertices = list(graph)
    i = 0
    while i < len(vertices):
        path = [vertices[i]]
        if extend(graph, path):
            return path
        i += 1
    return None
