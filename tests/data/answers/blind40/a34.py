def any_path(graph):
    # a Hamiltonian path has this many vertices
    number_of_vertices = len(graph)
    if number_of_vertices == 0:
        return []

    def extend(path_so_far):
        # finished when every vertex is on the path
        is_finished = len(path_so_far) == number_of_vertices
        if is_finished:
            return path_so_far
        last_vertex = path_so_far[-1]
        next_choices = graph[last_vertex]
        for next_vertex in next_choices:
            already_used = next_vertex in path_so_far
            if not already_used:
                # a new list, so there is nothing to undo
                longer_path = path_so_far + [next_vertex]
                full_path = extend(longer_path)
                if full_path is not None:
                    return full_path
        return None

    # the path may start anywhere, so try every start
    for first_vertex in graph:
        starting_path = [first_vertex]
        answer = extend(starting_path)
        if answer is not None:
            return answer
    return None
