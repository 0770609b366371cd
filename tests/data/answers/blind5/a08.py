from knights import KNIGHT


def accessibility_table(rows, cols, visited):
    table = []
    for r in range(rows):
        line = []
        for c in range(cols):
            count = 0
            for move in KNIGHT:
                r2 = r + move[0]
                c2 = c + move[1]
                if r2 in range(rows) and c2 in range(cols):
                    if (r2, c2) not in visited:
                        count += 1
            line.append(count)
        table.append(line)
    return table
