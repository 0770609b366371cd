def spare_edges(board, group):
    around = [other for square in group for other in board.neighbors(square)]
    give = sum(min(2, around.count(other)) for other in set(around))
    need = 2 * len(group)
    return need - give
