def unguarded(board, knights):
    g={10*r+c for k in knights for r,c in [k,*board.neighbors(k)]}
    return [(r,c) for r,c in board if 10*r+c not in g]
