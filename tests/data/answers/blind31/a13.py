from knights import Board


def routes(side, start, goal, moves):
    board = Board(side)
    ways = {start: 1}
    for _ in range(moves):
        new = {}
        for square, count in ways.items():
            for other in board.neighbors(square):
                if other in new:
                    new[other] += 1
                else:
                    new[other] = count
        ways = new
    return ways.get(goal, 0)
