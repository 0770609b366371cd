def any_path(graph):
    used = set()

    def extend(path):
        if len(path) == len(graph):
            return True
        for v in graph[path[-1]]:
            if v not in used:
                used.add(v)
                path.append(v)
                if extend(path):
                    return True
                path.pop()
                used.remove(v)
        return False

    for first in graph:
        path = [first]
        used.add(first)
        if extend(path):
            return path
    return None
