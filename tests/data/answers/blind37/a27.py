def row_patterns(cols):
    # all rows of 0 and 1 with no two pawns together
    if cols == 0:
        return [()]
    found = []
    for p in row_patterns(cols - 1):
        found.append(p + (0,))
        if len(p) == 0 or p[-1] == 0:
            found.append(p + (1,))
    return found


def spaced_pawns(rows, cols):
    patterns = row_patterns(cols)
    ways = {p: 1 for p in patterns}
    for _ in range(rows):
        new = {p: 0 for p in patterns}
        for above, count in ways.items():
            for below in patterns:
                if (1, 1) not in zip(above, below):
                    new[below] += count
        ways = new
    return sum(ways.values())
