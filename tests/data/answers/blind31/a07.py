from knights import Board


def after_visit(table, square):
    board = Board(len(table), len(table[0]))
    near = board.neighbors(square)
    new = [
        [max(n - 1, 0) if (r, c) in near else n for c, n in enumerate(line)]
        for r, line in enumerate(table)
    ]
    new[square[0]][square[1]] = 0
    return new
