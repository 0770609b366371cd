def any_path(graph):
    def extend(path):
        if len(path) == len(graph):
            return path
        for v in graph[path[-1]]:
            if v not in path:
                p = extend(path + [v])
                if p:
                    return p
        return None

    for start in graph:
        answer = extend([start])
        if answer:
            return answer
        else:
            return None
