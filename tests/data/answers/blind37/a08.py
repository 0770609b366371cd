def any_path(graph):
    def extend(path):
        done = False
        if len(path) == len(graph):
            done = True
        else:
            for other in graph[path[0]]:
                if not done:
                    if other not in path:
                        path.append(other)
                        if extend(path):
                            done = True
                        else:
                            path.pop()
        return done

    found = False
    answer = None
    for start in graph:
        if not found:
            path = [start]
            if extend(path):
                found = True
                answer = path
    return answer
