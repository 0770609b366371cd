def square_name(square, rows):
    letters = "abcdefghijklmnopqrstuvwxyz"
    number = 8
    found = False
    for r in range(rows):
        if not found:
            if r == square[0]:
                found = True
            else:
                number = number - 1
    return letters[square[1]] + str(number)
