def square_name(square, rows):
    r, c = square
    letter = chr(ord("a") + c)
    number = chr(ord("0") + rows - r)
    return letter + number
