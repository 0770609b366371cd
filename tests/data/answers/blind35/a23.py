from knights import KNIGHT


def accessibility_table(rows, cols, visited):
    table = []
    for row in range(rows):
        line = []
        count = 0
        for col in range(cols):
            if (row, col) in visited:
                line.append(0)
            else:
                for dr, dc in KNIGHT:
                    free = False
                    if 0 <= row + dr < rows:
                        if 0 <= col + dc < cols:
                            if (row + dr, col + dc) not in visited:
                                free = True
                    if free:
                        count += 1
                line.append(count)
        table.append(line)
    return table
