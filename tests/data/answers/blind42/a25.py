def any_path(graph):
    def path_from(vertex, unvisited):
        if len(unvisited) == 0:
            return []
        for other in graph[vertex]:
            if other in unvisited:
                rest = path_from(other, unvisited - {other})
                if rest is not None:
                    return [vertex] + rest
        return None

    for start in graph:
        path = path_from(start, set(graph) - {start})
        if path is not None:
            return path
    return None
