def unguarded(board, knights):
    bad = []
    for k in knights:
        bad.append(k)
        bad += board.neighbors(k)
    safe = list(board)
    for sq in safe:
        if sq in bad:
            safe.remove(sq)
    return safe
