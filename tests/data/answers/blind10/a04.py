def square_name(square, rows):
    alphabet = "abcdefghijklmnopqrstuwvxyz"
    letter = alphabet[square[1]]
    num = rows - square[0]
    return letter + str(num)
