def spaced_pawns(rows, cols):
    rows, cols = max(rows, cols), min(rows, cols)
    lines = [[]]
    for c in range(cols):
        lines = lines + [p + [c] for p in lines if c - 1 not in p]
    ways = [1 for p in lines]
    for _ in range(rows - 1):
        ways = [
            old + sum(w for q, w in zip(lines, ways) if not any(c in q for c in p))
            for p, old in zip(lines, ways)
        ]
    return sum(ways)
