from knights import Board


def forced_ends(path, rows, cols):
    if len(path) == 1:  # no move yet, so nothing is forced
        return []
    board = Board(rows, cols)
    return [
        square
        for square in board
        if square not in path
        and square not in board.neighbors(path[-1])
        and sum(other not in path for other in board.neighbors(square)) == 1
    ]
