from knights import Board


def rules_out(rows, cols, removed):
    if removed == []:
        return False
    board = Board(rows, cols)
    done = set(removed)

    def paint(sq):
        done.add(sq)
        for nb in board.neighbors(sq):
            if nb not in done:
                paint(nb)

    parts = 0
    for sq in board:
        if sq not in done:
            parts += 1
            paint(sq)
    return parts > len(removed)
