def is_connected(graph):
    islands = [{v} for v in graph]
    for v in graph:
        group = {v, *graph[v]}
        merged = set().union(*[i for i in islands if i & group])
        islands = [i for i in islands if not i & group] + [merged]
    return len(islands) == 1
