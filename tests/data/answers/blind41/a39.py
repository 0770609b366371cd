def spare_edges(board, group):
    # Step 1: count how many squares of the group each neighbor touches.
    touches_of_neighbor = {}
    for group_square in group:
        for neighbor in board.neighbors(group_square):
            if neighbor not in touches_of_neighbor:
                touches_of_neighbor[neighbor] = 0
            touches_of_neighbor[neighbor] += 1

    # Step 2: a neighbor gives one edge for each, but never more than two.
    edges_on_offer = 0
    for neighbor in touches_of_neighbor:
        edges_on_offer += min(2, touches_of_neighbor[neighbor])

    # Step 3: every square of the group needs two edges.
    edges_needed = 2 * len(group)
    return edges_on_offer - edges_needed
