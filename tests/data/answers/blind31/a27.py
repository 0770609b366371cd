from knights import KNIGHT


def is_inside_rectangle(square, number_of_rows, number_of_cols):
    row, col = square
    return 0 <= row < number_of_rows and 0 <= col < number_of_cols


def square_after_move(square, move):
    return (square[0] + move[0], square[1] + move[1])


def legal_moves(square, rows, cols):
    reachable_squares = []
    for move in KNIGHT:
        landing_square = square_after_move(square, move)
        if is_inside_rectangle(landing_square, rows, cols):
            reachable_squares.append(landing_square)
    return reachable_squares
