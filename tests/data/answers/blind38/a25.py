def count_latin(table):
    n = len(table)
    empty = [(r, c) for r in range(n) for c in range(n) if table[r][c] == 0]
    if not empty:
        return 1
    row, col = empty[0]
    taken = table[row] + [line[col] for line in table]
    total = 0
    for digit in [d for d in range(1, n) if d not in taken]:
        table[row][col] = digit
        total += count_latin(table)
        table[row][col] = 0
    return total
