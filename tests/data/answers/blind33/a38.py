from knights import Board


def guarded_by(board, knights):
    guarded = set()
    for knight in knights:
        for square in board.neighbors(knight):
            guarded.add(square)
    return guarded


def unguarded(board, knights):
    guarded = guarded_by(board, knights)
    return [square for square in board if square not in guarded]
