from knights import KNIGHT


def doors(row, col, rows, cols, visited):
    count = 0
    for dr, dc in KNIGHT:
        r = row + dr
        c = col + dc
        if 0 <= r < rows and 0 <= c < cols:
            if (r, c) not in visited:
                count += 1
            return count


def accessibility_table(rows, cols, visited):
    table = []
    for row in range(rows):
        line = []
        for col in range(cols):
            if (row, col) in visited:
                line.append(0)
            else:
                line.append(doors(row, col, rows, cols, visited))
        table.append(line)
    return table
