from knights import Board


def routes(side, start, goal, moves):
    board = Board(side)
    ways = {start: 1}
    for _ in range(moves):
        reached = {other for square in ways for other in board.neighbors(square)}
        ways = {
            square: sum(1 for other in board.neighbors(square) if other in ways)
            for square in reached
        }
    return ways.get(goal, 0)
