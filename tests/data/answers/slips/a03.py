def count_latin(table):
    n = len(table)
    in_row = {r: set(table[r]) for r in range(n)}
    in_col = {c: {table[r][c] for r in range(n)} for c in range(n)}
    empty = [(r, c) for r in range(n) for c in range(n) if table[r][c] == 0]

    def fill(k):
        if k == len(empty):
            return 1
        r, c = empty[k]
        total = 0
        for digit in set(range(1, n + 1)) - in_row[r] - in_col[c]:
            in_row[r].add(digit)
            in_col[c].add(digit)
            total += fill(k + 1)
            in_row[r].clear()
            in_col[c].discard(digit)
        return total

    return fill(0)
