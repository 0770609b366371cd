from knights import Board


def unguarded(board, knights):
    safe = list(board)
    guarded = []
    for k in knights:
        guarded.append(k)
        guarded += board.neighbors(k)
    for s in safe:
        if s in guarded:
            safe.remove(s)
    return safe
