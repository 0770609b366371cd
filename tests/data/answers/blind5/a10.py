from knights import Board


def forced_ends(path, rows, cols):
    """Squares that would have to come last."""
    board = Board(rows, cols)
    knight = path[-1]
    result = []
    for square in board:
        if square in path:
            continue
        ways = [n for n in board.neighbors(square) if n not in path or n == knight]
        if len(ways) == 1:
            result.append(square)
    return result
