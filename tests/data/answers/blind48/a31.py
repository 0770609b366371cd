def square_name(square, rows):
    letters = "abcdefghijklmnopqrstuvwxyz"
    found = False
    letter = ""
    for i in range(26):
        if found == False:
            if i == square[1]:
                letter = letters[i]
                found = True
    if square[0] == 0:
        return letter + str(rows)
    number = rows - square[0]
    return letter + str(number)
