def any_path(graph):
    path = []

    def grow(choices):
        if len(path) == len(graph):
            return True
        for v in choices:
            if v not in path:
                path.append(v)
                if grow(graph[v]):
                    return True
                path.pop()
        return False

    if grow(list(graph)):   # first one can be anything
        return path
    return None
