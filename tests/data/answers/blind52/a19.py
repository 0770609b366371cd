from knights import Board


def routes(side, start, goal, moves):
    if moves == 0:
        if start == goal:
            return 1
        return 0
    board = Board(side)
    ways = {start: 1}
    for move in range(1, moves):
        new = {}
        for square, count in ways.items():
            for other in board.neighbors(square):
                already = other in new
                if already == True:
                    new[other] = new[other] + count
                else:
                    new[other] = count
        ways = new
    if goal not in ways:
        return 0
    return ways[goal]
