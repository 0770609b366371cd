from knights import KNIGHT


def step(square, move):
    return (square[0] + move[0], square[1] + move[1])


def on_board(square, rows, cols):
    return square[0] in range(rows) and square[1] in range(cols)


def legal_moves(square, rows, cols):
    result = []
    for move in KNIGHT:
        target = step(square, move)
        if on_board(target, rows, cols):
            result.append(target)
    return result
