from knights import Board


def rules_out(rows, cols, removed):
    board = Board(rows, cols)
    done = set(removed)

    def flood(sq):
        done.add(sq)
        for n in board.neighbors(sq):
            if n not in done:
                flood(n)

    parts = 0
    for sq in board:
        if sq not in done:
            parts += 1
            flood(sq)
    return parts > len(removed)
