def square_name(square, rows):
    letters = "abcdefghijklmnopqrstuvwxyz"
    row, col = square
    valid = False
    if row >= 0 and row < rows:
        if col >= 0 and col < 26:
            valid = True
    name = ""
    if valid:
        name = letters[col] + str(row + 1)
    return name
