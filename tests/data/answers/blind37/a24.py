def letter_of(col):
    return "abcdefghijklmnopqrstuvwxyz"[col]


def square_name(square, rows):
    row, col = square
    return letter_of(col) + str(rows - row)
