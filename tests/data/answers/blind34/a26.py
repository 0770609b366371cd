from knights import Board


def unguarded(board, knights):
    guarded = set()
    for knight in knights:
        guarded.add(knight)
        for other in board.neighbors(knight):
            guarded.add(other)
    found = []
    for square in board:
        if square not in guarded:
            found.append(square)
    return found
