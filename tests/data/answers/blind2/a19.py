def warnsdorff_path(rows, cols, start):
    graph = {(r, c): set() for r in range(rows) for c in range(cols)}
    for r, c in graph:
        for a in (-2, -1, 1, 2):
            for b in (3 - abs(a), abs(a) - 3):
                if (r + a, c + b) in graph:
                    graph[r, c].add((r + a, c + b))
    route = [start]
    while options := graph.pop(route[-1]):
        for s in options:
            graph[s].remove(route[-1])
        route.append(max((-len(graph[s]), s) for s in options)[1])
    return route
