def square_name(square, rows):
    letters = "abcdefghijklmnopqrstuvwxyz"
    numbers = list(range(1, rows + 1))
    numbers.reverse()  # top row has the biggest number
    return letters[square[1]] + str(numbers[square[0]])
