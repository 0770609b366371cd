def square_name(square, rows):
    letters = dict(zip(range(26), "abcdefghijklmnopqrstuvwxyz"))
    numbers = {row: str(rows - row) for row in range(rows)}
    row, col = square
    return letters[col] + numbers[row]
