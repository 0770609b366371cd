from knights import Board


def rules_out(rows, cols, removed):
    if len(removed) == 0:
        return False
    board = Board(rows, cols)
    seen = set(removed)

    def flood(s):
        seen.add(s)
        for t in board.neighbors(s):
            if t not in seen:
                flood(t)

    parts = 0
    for s in board:
        if s not in seen:
            flood(s)
            parts = parts + 1
    return parts >= len(removed)
