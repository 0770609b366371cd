from knights import Board


def unguarded(board, knights):
    danger = []
    for k in knights:
        danger.append(k)
        danger += board.neighbors(k)
    safe = list(board)
    for sq in safe:
        if sq in danger:
            safe.remove(sq)
    return safe
