def square_name(square, rows):
    letters = {}
    for i, letter in enumerate("abcdefghijklmnopqrstuvwxyz"):
        letters[i] = letter
    row, col = square
    return letters[col] + str(rows - row)
