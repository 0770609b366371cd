def can_give(board, square, group):
    edges = 0
    for other in board.neighbors(square):
        if other in group:
            edges += 1
    return min(edges, 2)


def spare_edges(board, group):
    total = 0
    for square in board:
        total += can_give(board, square, group)
    return total - 2 * len(group)
