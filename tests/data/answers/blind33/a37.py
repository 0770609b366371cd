from knights import Board


def is_separate(board, square, removed):
    # no move leads from here to a square that is left
    for other in board.neighbors(square):
        if other not in removed:
            return False
    return True


def rules_out(rows, cols, removed):
    if len(removed) == 0:
        return False
    board = Board(rows, cols)
    parts = 0
    for square in board:
        if square not in removed and is_separate(board, square, removed):
            parts += 1
    return parts > len(removed)
