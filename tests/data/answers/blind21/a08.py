from knights import KNIGHT


def accessibility_table(rows, cols, visited):
    t = []
    for r in range(rows):
        t.append([0] * cols)
    free = [(r, c) for r in range(rows) for c in range(cols) if (r, c) not in visited]
    # each free square gives a door to its free neighbours
    for r, c in free:
        for dr, dc in KNIGHT:
            if (r + dr, c + dc) in free:
                t[r + dr][c + dc] += 1
    return t
