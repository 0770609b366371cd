from knights import KNIGHT


def accessibility_table(rows, cols, visited):
    free = {(r, c) for r in range(rows) for c in range(cols)} - set(visited)
    table = [[0] * cols for _ in range(rows)]
    # every free square gives a door to the free squares it can reach
    for r, c in free:
        for dr, dc in KNIGHT:
            if (r + dr, c + dc) in free:
                table[r + dr][c + dc] += 1
    return table
