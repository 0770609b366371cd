def accessibility_table(rows, cols, visited):
    doors = [[0 for x in range(cols)] for y in range(rows)]
    gone = set(visited)
    # each door is looked at once, from its upper end
    for y in range(rows):
        for x in range(cols):
            for y2, x2 in [(y + 1, x - 2), (y + 1, x + 2), (y + 2, x - 1), (y + 2, x + 1)]:
                if y2 >= rows or x2 < 0 or x2 >= cols:
                    continue
                if (y, x) in gone or (y2, x2) in gone:
                    continue
                doors[y][x] += 1
                doors[y2][x2] += 1
    return doors
