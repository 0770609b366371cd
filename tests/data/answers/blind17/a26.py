from knights import Board

def rules_out(rows, cols, removed):
    board = Board(rows, cols)
    done = set(removed)

    def fill(s):
        done.add(s)
        for n in board.neighbors(s):
            if n not in done:
                fill(n)

    parts = 0
    for s in board:
        if s not in done:
            parts += 1
            fill(s)
    return parts > len(removed)
