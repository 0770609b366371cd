def square_name(square, rows):
    letters = "abcdefghiklmnopqrstuvwxyz"
    letter = letters[square[1]]
    number = rows - square[0]
    return letter + str(number)
