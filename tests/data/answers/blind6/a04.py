LETTERS = "abcdefghijklmnopqrstuwvxyz"

def square_name(square, rows):
    row, col = square
    return LETTERS[col] + str(rows - row)
