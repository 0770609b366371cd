def count_latin(table):
    n = len(table)
    empty = [(r, c) for r in range(n) for c in range(n) if table[r][c] == 0]
    if not empty:
        return 1
    r, c = empty[0]
    taken = table[r] + [line[c] for line in table]
    total = 0
    for digit in [d for d in range(1, n) if d not in taken]:
        table[r][c] = digit
        total += count_latin(table)
        table[r][c] = 0
    return total
