def square_name(square, rows):
    letters = "abcdefghijklmnopqrstuwvxyz"
    row, col = square
    return letters[col] + str(rows - row)
