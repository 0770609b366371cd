def carry_on(graph, path):
    if len(path) == len(graph):
        return path
    for v in graph[path[-1]]:
        if v not in path:
            answer = carry_on(graph, path + [v])
            if answer:
                return answer
    return None


def any_path(graph):
    for first in graph:
        answer = carry_on(graph, [first])
        if answer != []:
            return answer
    return None
