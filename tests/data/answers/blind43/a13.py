from knights import Board


def routes(side, start, goal, moves):
    board = Board(side)

    def spread(ways, left):
        if left == 0:
            return ways
        new = {}
        for square, count in ways.items():
            for other in board.neighbors(square):
                if other in ways:
                    new[other] += count
                else:
                    new[other] = count
        return spread(new, left - 1)

    return spread({start: 1}, moves).get(goal, 0)
