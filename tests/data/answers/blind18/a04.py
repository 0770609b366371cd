def square_name(square, rows):
    letters = "abcdefghijklmnopqrstvuwxyz"
    letter = letters[square[1]]
    num = rows - square[0]
    return letter + str(num)
