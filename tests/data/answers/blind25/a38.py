from knights import Board


def flood(board, square, gone):
    gone.add(square)
    for nb in board.neighbors(square):
        if nb not in gone:
            flood(board, nb, gone)


def rules_out(rows, cols, removed):
    board = Board(rows, cols)
    gone = set(removed)
    parts = 0
    for square in board:
        if square not in gone:
            parts += 1
            flood(board, square, gone)
    return parts > len(removed)
