def any_path(graph):
    names = list(graph.keys())

    def go(path, seen):
        if seen == set(graph):
            return path
        for other in graph[path[-1]]:
            if other not in seen:
                answer = go(path + [other], seen | {other})
                if answer is not None:
                    return answer
        return None

    for i in range(len(names) - 1):
        answer = go([names[i]], {names[i]})
        if answer is not None:
            return answer
    return None
