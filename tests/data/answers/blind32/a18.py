from knights import Board


def unguarded(board, knights):
    found = []
    for square in board:
        guarded = False
        for knight in knights:
            if not guarded:
                if square in board.neighbors(knight):
                    guarded = True
        if guarded == False:
            found.append(square)
    return found
