from knights import Board


def routes(side, start, goal, moves):
    board = Board(side)
    ways = {start: 1}
    while moves > 0:
        new = {}
        while ways:
            square, count = ways.popitem()
            for other in board.neighbors(square):
                new.get(other, 0)
                new[other] += count
        ways = new
        moves -= 1
    return ways.get(goal, 0)
