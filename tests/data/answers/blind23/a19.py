from knights import Board


def unguarded(board, knights):
    taken = []
    for k in knights:
        taken.append(k)
        for n in board.neighbors(k):
            taken.append(n)

    safe = list(board)
    for sq in safe:
        if sq in taken:
            safe.remove(sq)
    return safe
