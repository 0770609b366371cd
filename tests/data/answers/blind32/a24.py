from itertools import product


def spaced_pawns(rows, cols):
    rows, cols = max(rows, cols), min(rows, cols)
    lines = [
        line
        for line in product([0, 1], repeat=cols)
        if not any(a and b for a, b in zip(line, line[1:]))
    ]

    def touch(upper, lower):
        return any(
            upper[i] and lower[j]
            for i in range(cols)
            for j in range(cols)
            if abs(i - j) <= 1
        )

    ways = {line: 1 for line in lines}
    for _ in range(rows - 1):
        ways = {
            line: sum(n for above, n in ways.items() if not touch(above, line))
            for line in lines
        }
    return sum(ways.values())
