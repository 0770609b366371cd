def square_name(square, rows):
    letters = "abcdefghijklmnopqrstuvwxyz"
    letter = letters[square[1]]
    number = 8 - square[0]
    return letter + str(number)
