def square_name(square, rows):
    letters = [chr(ord("a") + k) for k in range(26)]
    numbers = [str(n) for n in range(rows, 0, -1)]
    return "".join([letters[square[1]], numbers[square[0]]])
