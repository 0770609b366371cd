def square_name(square, rows):
    r, c = square
    return chr(97 + c) + chr(48 + rows - r)
