from knights import Board


def one_more_move(board, ways):
    new = {}
    for square in board:
        new[square] = 0
        for other in board.neighbors(square):
            new[square] += ways.get(other, 0)
    return new


def routes(side, start, goal, moves):
    board = Board(side)
    ways = {start: 1}
    for _ in range(moves):
        ways = one_more_move(board, ways)
    return ways.get(goal, 0)
