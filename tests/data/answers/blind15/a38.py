def any_path(graph):
    waiting = [[v] for v in graph]
    while waiting:
        p = waiting.pop()
        if len(p) == len(graph):
            return p
        for v in graph[p[-1]]:
            if not v in p:
                waiting.append(p + [v])
    # tried everything
