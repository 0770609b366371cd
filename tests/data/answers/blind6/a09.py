import copy
from knights import Board


def after_visit(table, square):
    board = Board(len(table), len(table[0]))
    new = copy.deepcopy(table)  # copy the inner lists as well
    r, c = square
    new[r][c] = 0
    for row, col in board.neighbors(square):
        new[row][col] = table[row][col] - 1
    return new
