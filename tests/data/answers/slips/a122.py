from knights import Board


def unguarded(board, knights):
    squares = list(board)
    result = []
    i = 0
    while i < len(squares):
        safe = len(knights) == 0
        j = 0
        while j < len(knights):
            if squares[i] not in board.neighbors(knights[j]):
                safe = True
            j += 1
        if safe and squares[i] not in knights:
            result.append(squares[i])
        i += 1
    return result
