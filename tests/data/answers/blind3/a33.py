from knights import Board


def routes(side, start, goal, moves):
    board = Board(side)
    ways = {start: 1}
    for _ in range(moves):
        new = {}
        for square, count in ways.items():
            for other in board.neighbors(square):
                new[other] = new.get(other, 0) + count
        ways = new
        if goal in ways:
            break
    return ways.get(goal, 0)
