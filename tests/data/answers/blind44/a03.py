def square_name(square, rows):
    letterCode = ord("a")
    i = 0
    while i < square[1]:
        letterCode += 1
        i += 1
    rank = rows
    i = 0
    while i < square[0]:
        rank -= 1
        i += 1
    name = chr(letterCode) + chr(ord("0") + rank)
    return name
