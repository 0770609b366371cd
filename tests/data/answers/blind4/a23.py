def any_path(graph):
    def grow(*so_far):
        if len(so_far) == len(graph):
            yield list(so_far)
        for v in (graph[so_far[-1]] if so_far else graph):
            if v not in so_far:
                yield from grow(*so_far, v)
    return next(grow(), None)
