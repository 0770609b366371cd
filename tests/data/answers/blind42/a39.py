def square_name(square, rows):
    def letter(col):
        return "abcdefghijklmnopqrstuvwxyz"[col]

    def number(row):
        return str(rows - row)

    return letter(square[1]) + number(square[0])
