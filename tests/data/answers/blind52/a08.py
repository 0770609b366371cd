from knights import Board


def unguarded(board, knights):
    guarded = set(knights)
    for knight in knights:
        for other in board.neighbors(knight):
            guarded.add(other)
    return [square for square in board if square not in guarded]
