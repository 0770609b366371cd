def square_name(square, rows):
    letters = dict(zip(range(26), "abcdefghijklmnopqrstuvwxyz"))
    numbers = {r: rows - r for r in range(rows)}
    row, col = square
    return letters[col] + numbers[row]
