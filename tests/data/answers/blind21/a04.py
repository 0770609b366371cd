def square_name(square, rows):
    abc = "abcdefghijklmnopqrstuvwxyz"
    r, c = square
    number = 8 - r
    return abc[c] + str(number)
