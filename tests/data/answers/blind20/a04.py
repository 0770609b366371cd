def square_name(square, rows):
    abc = "abcdefghijklmnopqrstvuwxyz"
    letter = abc[square[1]]
    num = rows - square[0]
    return letter + str(num)
