from knights import Board


def unguarded(board, knights):
    guarded = []
    for knight in knights:
        for square in board.neighbors(knight):
            guarded.append(square)
            guarded.append(knight)
    found = []
    for square in board:
        if square not in guarded:
            found.append(square)
    return found
