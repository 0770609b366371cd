def square_name(square, rows):
    ranks = ""
    n = rows
    while n > 0:
        ranks = ranks + str(n)
        n = n - 1
    return chr(97 + square[1]) + ranks[square[0]]
