def any_path(graph):
    def grow(path):
        if len(path) == len(graph):
            return path
        for v in graph[path[-1]]:
            if v not in path:
                p = grow(path + [v])
                if p != None:
                    return p
        return None

    for first in graph:
        p = grow([first])
        return p
    return None
