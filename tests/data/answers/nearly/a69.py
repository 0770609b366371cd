def any_path(graph):
    for v in graph:
        p = [v]
        while True:
            free = [o for o in graph[p[-1]] if o not in p]
            if not free: break
            p.append(min(free, key=lambda o: len([x for x in graph[o] if x not in p])))
        if len(p) == len(graph): return p
