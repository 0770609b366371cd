from knights import Board


def routes(side, start, goal, moves):
    board = Board(side)
    new = {}

    def ways_after(n):
        if n == 0:
            return {start: 1}
        for square, count in list(ways_after(n - 1).items()):
            for other in board.neighbors(square):
                new[other] = new.get(other, 0) + count
        return new

    return ways_after(moves).get(goal, 0)
