from knights import Board


def after_visit(table, square):
    rows = len(table)
    cols = len(table[0])
    near = Board(rows, cols).neighbors(square)
    new = []
    i = 0
    while i < rows:
        line = []
        j = 0
        while j < cols:
            value = table[i][j]
            is_near = (i, j) in near
            if i == square[0] and j == square[1]:
                value = 0
            elif is_near == True and value > 0:
                value = value - 1
            line.append(value)
            j = j + 1
        new.append(line)
        i = i + 1
    return new
