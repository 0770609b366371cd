from knights import KNIGHT


def accessibility_table(rows, cols, visited):
    t = [[0] * cols for _ in range(rows)]
    free = [(r, c) for r in range(rows) for c in range(cols) if (r, c) not in visited]
    # each free square gives 1 to the ones it can jump to
    for r, c in free:
        for dr, dc in KNIGHT:
            if (r + dr, c + dc) in free:
                t[r + dr][c + dc] += 1
    return t
