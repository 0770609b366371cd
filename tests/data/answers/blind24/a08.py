from knights import Board


def flood(board, sq, seen):
    seen.add(sq)
    for nb in board.neighbors(sq):
        if nb not in seen:
            flood(board, nb, seen)


def rules_out(rows, cols, removed):
    board = Board(rows, cols)
    seen = set(removed)
    parts = 0
    for sq in board:
        if sq not in seen:
            parts += 1
            flood(board, sq, seen)
    return parts > len(removed)
