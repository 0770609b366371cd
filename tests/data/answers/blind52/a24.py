from knights import Board


def copy_table(table):
    return [line.copy() for line in table]


def count_free(board, table, square):
    total = 0
    for row, col in board.neighbors(square):
        if table[row][col] > 0:
            total += 1
    return total


def after_visit(table, square):
    board = Board(len(table), len(table[0]))
    new = copy_table(table)
    new[square[0]][square[1]] = 0
    for row, col in board.neighbors(square):
        new[row][col] = count_free(board, new, (row, col))
    return new
