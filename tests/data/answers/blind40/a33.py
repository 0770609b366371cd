def spare_edges(board, group):
    near = []
    for square in group:
        for other in board.neighbors(square):
            near += other
    give = 0
    for other in set(near):
        give += min(near.count(other), 2)
    return give - 2 * len(group)
