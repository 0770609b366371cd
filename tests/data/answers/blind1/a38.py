def any_path(graph):
    def grow(path):
        if len(path) == len(graph):
            return path
        for v in graph[path[-1]]:
            if v not in path:
                done = grow(path + [v])
                if done:
                    return done
        return None

    for v in graph:
        return grow([v])
    return None
