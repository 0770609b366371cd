def any_path(graph):
    def grow(path):
        if len(path) == len(graph):
            return path
        for v in graph[path[-1]]:
            if v not in path:
                answer = grow(path + [v])
                if answer is not None:
                    return answer
        return None

    return grow([list(graph)[0]])
