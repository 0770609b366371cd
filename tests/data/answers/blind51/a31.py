from knights import KNIGHT


def access(row, col, rows, cols, visited):
    if (row, col) in visited:
        return 0
    count = 0
    for dr, dc in KNIGHT:
        inside = True
        if row + dr < 0 or row + dr >= rows:
            inside = False
        if col + dc < 0 or col + dc >= cols:
            inside = False
        if inside == False:
            return count
        if (row + dr, col + dc) not in visited:
            count = count + 1
    return count


def accessibility_table(rows, cols, visited):
    table = []
    for row in range(rows):
        line = []
        for col in range(cols):
            line.append(access(row, col, rows, cols, visited))
        table.append(line)
    return table
