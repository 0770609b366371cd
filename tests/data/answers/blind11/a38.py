def grow(graph, path):
    if len(path) == len(graph):
        return path
    for v in graph[path[-1]]:
        if v not in path:
            answer = grow(graph, path + [v])
            if answer != None:
                return answer
    return None


def any_path(graph):
    for first in graph:
        answer = grow(graph, [first])
        if answer != None:
            return answer
        else:
            return None
