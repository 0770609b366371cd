from knights import Board


def rules_out(rows, cols, removed):
    board = Board(rows, cols)
    seen = set(removed)

    def flood(sq):
        seen.add(sq)
        for n in board.neighbors(sq):
            if n not in seen:
                flood(n)

    parts = 0
    for sq in board:
        if sq not in seen:
            parts += 1
            flood(sq)
    return parts > len(removed)
