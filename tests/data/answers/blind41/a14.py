from knights import KNIGHT


def accessibility_table(rows, cols, visited):
    def count(row, col):
        if (row, col) in visited:
            return 0
        total = 0
        for dr, dc in KNIGHT:
            r, c = row + dr, col + dc
            if 0 <= r < rows and 0 <= c < cols and (r, c) not in visited:
                total += 1
        return total

    table = []
    line = []
    for row in range(rows):
        for col in range(cols):
            line.append(count(row, col))
        table.append(line)
    return table
