from knights import Board


def rules_out(rows, cols, removed):
    board = Board(rows, cols)
    done = set(removed)

    def flood(s):
        done.add(s)
        for t in board.neighbors(s):
            if t not in done:
                flood(t)

    parts = 0
    for s in board:
        if s not in done:
            parts += 1
            flood(s)
    return parts > len(removed)
