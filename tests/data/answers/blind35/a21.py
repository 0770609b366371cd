def any_path(graph):
    def grow(path):
        if len(path) == len(graph):
            return path
        tries = (grow([v] + path) for v in graph[path[-1]] if v not in path)
        return next(filter(None, tries), None)

    return next(filter(None, (grow([v]) for v in graph)), None)
