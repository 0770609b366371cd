from knights import Board


def unguarded(board, knights):
    danger = list(knights)
    for horse in knights:
        danger += board.neighbors(horse)

    safe = [sq for sq in board]
    for sq in safe:
        if sq in danger:
            safe.remove(sq)
    return safe
