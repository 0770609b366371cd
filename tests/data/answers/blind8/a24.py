from knights import Board


def paint(board, sq, done):
    done.add(sq)
    for nb in board.neighbors(sq):
        if nb not in done:
            paint(board, nb, done)


def rules_out(rows, cols, removed):
    board = Board(rows, cols)
    done = set(removed)
    pieces = 0
    for sq in board:
        if sq not in done:
            pieces += 1
            paint(board, sq, done)
    return pieces > len(removed)
