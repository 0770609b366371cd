from knights import Board

def unguarded(board, knights):
    bad = []
    for k in knights:
        bad.append(k)
        bad += board.neighbors(k)
    squares = list(board)
    for s in squares:
        if s in bad:
            squares.remove(s)
    return squares
