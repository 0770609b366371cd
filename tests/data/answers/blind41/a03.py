def any_path(graph):
    def grow(path):
        left = [v for v in graph if v not in path]
        if len(left) <= 1:
            return path + left
        for v in graph[path[-1]]:
            if v in left:
                answer = grow(path + [v])
                if answer is not None:
                    return answer
        return None

    for first in graph:
        answer = grow([first])
        if answer is not None:
            return answer
    return None
