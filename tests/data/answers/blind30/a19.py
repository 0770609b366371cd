def square_name(square, rows):
    row, col = square
    letters = "abcdefghijklmnopqrstuvwxyz"
    return letters[col], str(rows - row)
