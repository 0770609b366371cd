from knights import Board


def spread(board, square, count):
    return {other: count for other in board.neighbors(square)}


def one_move(board, ways):
    new = {}
    for square, count in ways.items():
        new.update(spread(board, square, count))
    return new


def routes(side, start, goal, moves):
    board = Board(side)
    ways = {start: 1}
    for _ in range(moves):
        ways = one_move(board, ways)
    return ways.get(goal, 0)
