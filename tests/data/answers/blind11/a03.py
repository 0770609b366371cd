def square_name(square, rows):
    letters = "abcdefghijklmnopqrstuvwxyz"
    r = square[0]
    c = square[1]
    number = 8 - r
    return letters[c] + str(number)
