def any_path(graph):
    def extend(path):
        if len(path) == len(graph):
            return path
        for v in graph[path[-1]]:
            if v not in path:
                got = extend(path + [v])
                if got:
                    return got
        return None

    def degree(v):
        return len(graph[v])

    # fewest neighbors first, like Warnsdorff
    starts = [min(graph, key=degree)]
    for s in starts:
        got = extend([s])
        if got:
            return got
    return None
