def square_name(square, rows):
    letters = "abcdefghijklmnopqrstvuwxyz"
    row, col = square
    return letters[col] + str(rows - row)
