from knights import KNIGHT


def accessibility_table(rows, cols, visited):
    t = [[0 for c in range(cols)] for r in range(rows)]
    # each free square gives one door to the free squares round it
    for r in range(rows):
        for c in range(cols):
            if (r, c) in visited:
                continue
            for m in KNIGHT:
                a = r + m[0]
                b = c + m[1]
                if a in range(rows) and b in range(cols) and (a, b) not in visited:
                    t[a][b] += 1
    return t
