from knights import Board

def rules_out(rows, cols, removed):
    if removed == []:
        return False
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
            flood(s)
            parts += 1
    return parts >= len(removed)
