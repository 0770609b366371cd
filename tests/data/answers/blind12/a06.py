def unguarded(board, knights):
    safe = []
    for sq in board:
        safe.append(sq)
    for k in knights:
        if k in safe:
            safe.remove(k)
            for n in board.neighbors(k):
                if n in safe:
                    safe.remove(n)
    return safe
