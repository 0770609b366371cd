def square_name(square, rows):
    letters = "abcdefghijklmnopqrstuwvxyz"
    letter = letters[square[1]]
    num = rows - square[0]
    return letter + str(num)
