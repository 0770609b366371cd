def is_connected(graph):
    names = list(graph)
    reached = [names[0]]
    for v in names:
        if v in reached:
            for w in graph[v]:
                if w not in reached:
                    reached.append(w)
    return len(reached) == len(names)
