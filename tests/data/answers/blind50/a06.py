def is_connected(graph):
    start = next(iter(graph))
    found = [start]
    i = 0
    while i < len(found):
        adj = list(graph[found[i]])
        j = 0
        while j < len(adj):
            if adj[j] not in found:
                found.append(adj[j])
            j = j + 1
        i = i + 1
    return len(found) == len(graph)
