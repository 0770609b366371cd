def any_path(graph):
    def extend(path):
        if len(path) == len(graph):
            return path
        for v in graph[path[-1]]:
            if v not in path:
                found = extend(path + [v])
                if found:
                    return found
        return None

    start = min(graph, key=lambda v: len(graph[v]))
    return extend([start])
