def spare_edges(board, group):
    near = []
    for square in group:
        for other in board.neighbors(square):
            if other not in near:
                near.append(other)
    give = 0
    for other in near:
        give += 2
    need = 2 * len(group)
    return give - need
