def any_path(graph):
    def extend(path):
        if len(path) == len(graph) - 1:
            return path
        for other in [v for v in graph[path[-1]] if v not in path]:
            found = extend(path + [other])
            if found:
                return found
        return None

    paths = [extend([start]) for start in graph]
    return min([p for p in paths if p], key=len) if any(paths) else None
