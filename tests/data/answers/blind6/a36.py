def extend(graph, path):
    if len(path) == len(graph):
        return path
    for v in graph[path[-1]]:
        if v not in path:
            answer = extend(graph, path + [v])
            if answer is not None:
                return answer
    return None


def any_path(graph):
    for start in graph:
        answer = extend(graph, [start])
        return answer
    return None
