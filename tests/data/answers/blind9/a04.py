def square_name(square, rows):
    alphabet = "abcdefghijklmnopqrstuwvxyz"
    letter = alphabet[square[1]]
    number = rows - square[0]
    return letter + str(number)
