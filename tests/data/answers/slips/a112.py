def extend_path(graph, current_path):
    if len(current_path) == len(graph):
        return current_path
    for next_vertex in graph[current_path[-1]]:
        if next_vertex not in current_path:
            finished_path = extend_path(graph, current_path + [next_vertex])
            if finished_path is not None:
                return finished_path
    return None


def any_path(graph):
    all_vertices = list(graph)
    for start_index in range(len(all_vertices) - 1):
        finished_path = extend_path(graph, [all_vertices[start_index]])
        if finished_path is not None:
            return finished_path
    return None
