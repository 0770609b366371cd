def square_name(square, rows):
    alphabet = "abcdefghijklmnopqrstvuwxyz"
    letter = alphabet[square[1]]
    num = rows - square[0]
    return letter + str(num)
