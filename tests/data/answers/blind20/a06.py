def unguarded(board, knights):
    taken = []
    for k in knights:
        taken.append(k)
        taken += board.neighbors(k)
    safe = list(board)
    for sq in safe:
        if sq in taken:
            safe.remove(sq)
    return safe
