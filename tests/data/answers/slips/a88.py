def any_path(graph):
    def grow(path, v):
        path += [v]
        if len(path) == len(graph):
            return path
        tries = (grow(path, w) for w in graph[v] if w not in path)
        return next(filter(None, tries), None)

    return next(filter(None, (grow([], v) for v in graph)), None)
