def unguarded(board, knights):
    safe = []
    for sq in board:
        ok = sq not in knights
        # if i can jump to a knight it can jump to me
        for n in board.neighbors(sq):
            if n in knights:
                ok = False
        if ok == True:
            safe.append(sq)
    return safe
