def square_name(square, rows):
    letters = [chr(ord("a") + i) for i in range(26)]
    numbers = [str(n) for n in range(1, rows + 1)]
    return "".join([letters[square[1]], numbers[square[0]]])
