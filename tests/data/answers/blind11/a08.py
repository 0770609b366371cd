from knights import KNIGHT


def accessibility_table(rows, cols, visited):
    table = []
    for r in range(rows):
        line = []
        for c in range(cols):
            doors = 0
            for dr, dc in KNIGHT:
                if 0 <= r + dr < rows and 0 <= c + dc < cols:
                    if [r + dr, c + dc] not in visited:
                        doors += 1
            if (r, c) in visited:
                doors = 0
            line.append(doors)
        table.append(line)
    return table
