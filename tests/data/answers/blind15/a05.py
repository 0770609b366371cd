def square_name(square, rows):
    abc = "abcdefghijklmnopqrstuvxyz"
    letter = abc[square[1]]
    num = rows - square[0]
    return letter + str(num)
