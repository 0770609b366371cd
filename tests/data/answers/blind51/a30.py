from knights import Board


def one_move(board, ways, new={}):
    for square, count in list(ways.items()):
        for other in board.neighbors(square):
            new[other] = new.get(other, 0) + count
    return new


def routes(side, start, goal, moves):
    board = Board(side)
    ways = {start: 1}
    for _ in range(moves):
        ways = one_move(board, ways)
    return ways.get(goal, 0)
