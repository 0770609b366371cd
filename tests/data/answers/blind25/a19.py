def square_name(square, rows):
    letters = "abcdefghijklmnopqrstuvwxyz"
    numbers = "0123456789"
    letter = letters[square[1]]
    number = numbers[rows - square[0]]
    return letter + number
