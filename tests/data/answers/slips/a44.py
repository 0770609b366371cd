from knights import Board


def copy_table(table):
    return [line[:] for line in table]


def after_visit(table, square):
    board = Board(len(table), len(table[0]))
    table[square[0]][square[1]] = 0
    table = copy_table(table)
    for row, col in board.neighbors(square):
        if table[row][col] > 0:
            table[row][col] -= 1
    return table
