from knights import KNIGHT


def accessibility_table(rows, cols, visited):
    return [
        [
            0
            if (r, c) in visited
            else sum(0 <= r + dr < rows and 0 <= c + dc < cols for dr, dc in KNIGHT)
            for c in range(cols)
        ]
        for r in range(rows)
    ]
