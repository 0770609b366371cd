def pick_first_vertex(graph):
    return next(iter(graph))


def find_reachable_vertices(graph, starting_vertex):
    vertices_already_seen = set()
    vertices_waiting = [starting_vertex]
    while vertices_waiting:
        current_vertex = vertices_waiting.pop()
        for neighboring_vertex in graph[current_vertex]:
            if neighboring_vertex not in vertices_already_seen:
                vertices_already_seen.add(neighboring_vertex)
                vertices_waiting.append(neighboring_vertex)
    return vertices_already_seen


def is_connected(graph):
    reachable_vertices = find_reachable_vertices(graph, pick_first_vertex(graph))
    return len(reachable_vertices) == len(graph)
