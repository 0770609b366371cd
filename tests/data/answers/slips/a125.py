def spare_edges(board, group):
    ends = [other for square in group for other in board.neighbors(square)]
    give = sum(min(2, ends.count(other)) for other in set(ends))
    return give >= 2 * len(group)
