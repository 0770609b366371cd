def spare_edges(board, group):
    edges = {}
    for square in set(group):
        for other in board.neighbors(square):
            if other not in edges:
                edges[other] = 1
            edges[other] += 1
    can_give = 0
    for other in edges:
        can_give += min(edges[other], 2)
    return can_give - 2 * len(group)
