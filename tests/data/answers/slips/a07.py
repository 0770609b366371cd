def is_connected(graph):
    start = next(iter(graph))
    visited = {}
    for v in graph:
        visited[v] = False
    visited[start] = True
    queue = [start]
    count = 1
    for i in range(0, len(queue)):
        for other in graph[queue[i]]:
            if visited[other] == False:
                visited[other] = True
                queue.append(other)
                count = count + 1
    connected = count == len(graph)
    return connected
