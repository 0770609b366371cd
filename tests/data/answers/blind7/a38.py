def any_path(graph):
    def extend(path, used):
        if len(path) == len(graph):
            return True
        for v in graph[path[-1]]:
            if v not in used:
                used.add(v)
                path.append(v)
                if extend(path, used):
                    return True
                path.pop()
        return False

    for first in graph:
        path = [first]
        if extend(path, {first}):
            return path
    return None
