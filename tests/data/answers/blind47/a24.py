def any_path(graph):
    # the path must hold this many vertices
    needed = len(graph)

    def grow(path):
        length = len(path)
        if length == needed:
            return path
        # go on from the last vertex
        last = path[-1]
        neighbors = graph[last]
        for other in neighbors:
            is_new = other not in path
            if is_new:
                longer = path + [other]
                result = grow(longer)
                if result is not None:
                    return result
        # dead end
        return None

    # try every start
    for start in graph:
        first_path = [start]
        answer = grow(first_path)
        if answer is not None:
            return answer
    return None
