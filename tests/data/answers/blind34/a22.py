from knights import KNIGHT


def accessibility_table(rows, cols, visited):
    free = {(r, c) for r in range(rows) for c in range(cols)} - set(visited)
    return [
        [
            sum((r + dr, c + dc) in free for dr, dc in KNIGHT) if (r, c) in free else 0
            for c in range(cols)
        ]
        for r in range(rows)
    ]
