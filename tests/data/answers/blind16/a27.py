from knights import Board


def rules_out(rows, cols, removed):
    if len(removed) == 0:
        return False
    board = Board(rows, cols)
    seen = set()

    def spread(sq):
        seen.add(sq)
        for n in board.neighbors(sq):
            if n not in seen and n not in removed:
                spread(n)

    parts = 0
    for sq in board:
        if sq not in seen:
            spread(sq)
            parts += 1
    return parts > len(removed)
