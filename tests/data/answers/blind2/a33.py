from knights import Board


def routes(side, start, goal, moves):
    board = Board(side)
    ways = {start: 1}
    new = {}
    for _ in range(moves):
        for square, count in ways.items():
            for other in board.neighbors(square):
                new[other] = new.get(other, 0) + count
        ways = dict(new)
    return ways.get(goal, 0)
