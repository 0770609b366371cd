from knights import Board


def flood(board, square, seen):
    seen.add(square)
    for other in board.neighbors(square):
        if other not in seen:
            flood(board, other, seen)


def rules_out(rows, cols, removed):
    board = Board(rows, cols)
    seen = set(removed)
    parts = 0
    for square in board:
        if square not in seen:
            parts += 1
            flood(board, square, seen)
    return parts > len(removed)
