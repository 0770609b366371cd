from knights import Board


def after_visit(table, square):
    board = Board(len(table), len(table[0]))
    new = table[:]
    new[square[0]][square[1]] = 0
    for row, col in board.neighbors(square):
        if new[row][col] > 0:
            new[row][col] -= 1
    return new
