def count_latin(table):
    n = len(table)
    empty = [(r, c) for r in range(n) for c in range(n) if table[r][c] == 0]
    if not empty:
        return 1
    r, c = empty[0]
    digits = set(range(1, n + 1)) - set(table[r]) - {line[c] for line in table}
    return sum(
        count_latin(table[:r] + [table[r][:c] + [d] + table[r][c + 1:]] + table[r + 1:])
        for d in digits
    )
