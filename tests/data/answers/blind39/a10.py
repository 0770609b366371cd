from knights import KNIGHT


def doors(row, col, rows, cols, visited):
    count = 0
    for dr, dc in KNIGHT:
        r, c = row + dr, col + dc
        if 0 <= r < rows and 0 <= c < cols and (r, c) not in visited:
            count += 1
    return count


def accessibility_table(rows, cols, visited):
    table = [[0] * rows for _ in range(cols)]
    for row in range(rows):
        for col in range(cols):
            if (row, col) not in visited:
                table[row][col] = doors(row, col, rows, cols, visited)
    return table
