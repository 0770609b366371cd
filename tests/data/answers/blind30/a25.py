from knights import Board


def routes(side, start, goal, moves):
    board = Board(side)
    ways = {start: 1}
    for move in range(1, moves):
        ways = {
            square: sum(ways.get(other, 0) for other in board.neighbors(square))
            for square in board
        }
    return ways.get(goal, 0)
