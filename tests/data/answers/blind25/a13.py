from knights import Board


def after_visit(table, square):
    board = Board(len(table), len(table[0]))
    new = []
    for line in table:
        new.append(line[:])
    new[square[0]][square[1]] = 0
    for row, col in board.neighbors(square):
        if (row, col) != square:
            new[row][col] = new[row][col] - 1
    return new
