from knights import Board


def after_visit(table, square):
    touched = Board(len(table), len(table[0])).neighbors(square)

    def value(y, x):
        if (y, x) == square:
            return 0
        if (y, x) in touched:
            return abs(table[y][x] - 1)
        return table[y][x]

    return [[value(y, x) for x in range(len(table[0]))] for y in range(len(table))]
