from knights import Board


def after_visit(table, square):
    board = Board(len(table), len(table[0]))
    numbers = {(row, col): table[row][col] for row, col in board}
    near = set(board.neighbors(square))
    numbers[square] = 0
    for place, number in numbers.items():
        if place in near and number > 0:
            number -= 1
    return [[numbers[(r, c)] for c in range(board.cols)] for r in range(board.rows)]
