from knights import Board


def routes(side, start, goal, moves):
    board = Board(side)
    ways = {start: 1}
    for _ in range(moves):
        new = {}
        # turned it around: each square adds up where it could have come from
        for square in board:
            new[square] = sum([ways.get(o, 0) for o in board.neighbors(square)])
        ways = new
    return ways.get(goal, 0)
