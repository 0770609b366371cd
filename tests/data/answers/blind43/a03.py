from knights import Board


def open_doors(board, here, square):
    doors = 0
    for other in board.neighbors(here):
        if other != square:
            doors += 1
    return doors


def after_visit(table, square):
    board = Board(len(table), len(table[0]))
    new = [line.copy() for line in table]
    new[square[0]][square[1]] = 0
    for row, col in board.neighbors(square):
        if new[row][col] > 0:
            new[row][col] = open_doors(board, (row, col), square)
    return new
