def any_path(graph):
    for start in graph:
        path = [start]
        stuck = False
        while stuck == False:
            if len(path) == len(graph):
                return path
            moved = False
            for other in graph[path[-1]]:
                if moved == False and other not in path:
                    path.append(other)
                    moved = True
            if moved == False:
                stuck = True
    return None
