from knights import Board

def unguarded(board, knights):
    safe = list(board)
    for sq in safe:
        bad = sq in knights
        for k in knights:
            if sq in board.neighbors(k):
                bad = True
        if bad:
            safe.remove(sq)
    return safe
