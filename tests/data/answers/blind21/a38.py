def any_path(graph):
    def grow(path):
        if len(path) == len(graph):
            return path
        for v in graph[path[-1]]:
            if v not in path:
                result = grow(path + [v])
                if result != None:
                    return result
        return None

    def degree(v):
        return len(graph[v])

    first = min(graph, key=degree)
    return grow([first])
