def any_path(graph):
    def longer(path):
        if len(path) == len(graph):
            return path
        if path == []:
            choices = list(graph)
        else:
            choices = graph[path[-1]]
        for v in choices:
            if v not in path:
                answer = longer(path + [v])
                if answer is not None:
                    return answer
        return None

    return longer([])
