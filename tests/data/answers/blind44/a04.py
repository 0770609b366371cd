def count_latin(table):
    n = len(table)
    empty = [(r, c) for r in range(n) for c in range(n) if table[r][c] == 0]
    if not empty:
        return 1
    row, col = empty[0]
    options = set(range(1, n + 1)) - set(table[row]) - {line[col] for line in table}
    total = 0
    for digit in options:
        new = [list(line) for line in table]
        new[row] = [digit if x == 0 else x for x in new[row]]
        total += count_latin(new)
    return total
