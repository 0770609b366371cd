def square_name(square, rows):
    letters = "abcdefghijklmnopqrstuvxyz"
    letter = letters[square[1]]
    num = rows - square[0]
    return letter + str(num)
