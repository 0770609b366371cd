from knights import Board


def unguarded(board, knights):
    result = []
    for square in board:
        safe = True
        if square in knights:
            safe = False
        else:
            for knight in knights:
                if safe:
                    if square in board.neighbors(knight):
                        safe = False
        if safe == True:
            result.append(square)
    return result
