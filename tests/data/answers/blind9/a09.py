from knights import KNIGHT


def accessibility_table(rows, cols, visited):
    free = []
    for r in range(rows):
        for c in range(cols):
            if (r, c) not in visited:
                free.append((r, c))
    result = [[0] * cols for _ in range(rows)]
    # every free square gives one door to each free neighbor
    for r, c in free:
        for dr, dc in KNIGHT:
            if (r + dr, c + dc) in free:
                result[r + dr][c + dc] += 1
    return result
