from knights import Board


def after_visit(table, square):
    rows, cols = len(table), len(table[0])
    board = Board(rows, cols)
    access = {(r, c): table[r][c] for r, c in board}
    access[square] = 0
    for other in set(board.neighbors(square)):
        if access[other] > 0:
            access[other] -= 1
    return [[access[(r, c)] for c in range(cols)] for r in range(rows)]
