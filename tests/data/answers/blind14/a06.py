def unguarded(board, knights):
    bad = []
    for k in knights:
        bad.append(k)
        for n in board.neighbors(k):
            bad.append(n)
    squares = list(board)
    for s in squares:
        if s in bad:
            squares.remove(s)
    return squares
