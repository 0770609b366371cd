def any_path(graph):
    names = list(graph)
    n = len(names)

    def extend(path):
        if len(path) == n:
            return True
        near = graph[path[len(path) - 1]]
        j = 0
        while j < len(near):
            if near[j] not in path:
                path.append(names[j])
                if extend(path):
                    return True
                path.pop()
            j += 1
        return False

    i = 0
    while i < n:
        path = [names[i]]
        if extend(path):
            return path
        i += 1
    return None
