def grow(graph, path):
    if len(path) == len(graph):
        return path
    for v in graph[path[-1]]:
        if v not in path:
            got = grow(graph, path + [v])
            if got:
                return got
    return None

def any_path(graph):
    for first in graph:
        answer = grow(graph, [first])
    return answer
