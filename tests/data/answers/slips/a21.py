def tightest(table):
    squares = {}
    for row in range(len(table)):
        for col in range(len(table[row])):
            number = table[row][col]
            if number > 0:
                squares[number] = [(row, col)]
    if not squares:
        return []
    return squares[min(squares)]
