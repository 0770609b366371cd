def square_name(square, rows):
    letters = "abcdefghijklmnopqrstuvwxyz"
    numbers = "123456789"
    row, col = square
    return letters[col] + numbers[rows - 1 - row]
