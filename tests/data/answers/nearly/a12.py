def unguarded(board, knights):
    g=set(knights)
    for k in knights: g|=set(board.neighbors(k))
    return [(r,c) for r in range(board.rows) for c in range(board.cols) if (r,c) not in g]
