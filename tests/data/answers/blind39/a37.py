def square_name(square, rows):
    letters = "abcdefghijklmnopqrstuvwxyz"
    row, col = square
    ok = False
    if row >= 0:
        if row < rows:
            if col < 26:
                ok = True
    if ok:
        return letters[col] + str(row + 1)
    return None
