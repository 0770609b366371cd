from knights import Board


def after_visit(table, square):
    board = Board(len(table), len(table[0]))
    new = [line.copy() for line in table]
    for row, col in board:
        count = 0
        for other in board.neighbors((row, col)):
            if other != square:
                count += 1
        new[row][col] = count
    new[square[0]][square[1]] = 0
    return new
