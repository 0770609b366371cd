def any_path(graph):
    n = len(graph)
    lu = []

    def zou():
        if len(lu) == n:
            return True
        for v in graph[lu[-1]]:
            if v not in lu:
                lu.append(v)
                if zou():
                    return True
                lu.pop()
        return False

    for q in graph:
        lu.append(q)
        if zou():
            return lu
    return None
