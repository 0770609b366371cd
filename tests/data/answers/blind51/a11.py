def spare_edges(board, group):
    near = {b for a in group for b in board.neighbors(a)}
    gives = [min(2, sum(a in group for a in board.neighbors(b))) for b in near]
    return sum(gives) - 2 * len(near)
