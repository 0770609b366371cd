from knights import KNIGHT


def accessibility_table(rows, cols, visited):
    t = [[0 for c in range(cols)] for r in range(rows)]
    free = {(r, c) for r in range(rows) for c in range(cols)} - set(visited)
    # every free square gives a door to its free neighbors
    for r, c in free:
        for m in KNIGHT:
            if (r + m[0], c + m[1]) in free:
                t[r + m[0]][c + m[1]] += 1
    return t
