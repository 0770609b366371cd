from knights import Board


def routes(side, start, goal, moves):
    if moves == 0:
        return 1 if start == goal else 0
    board = Board(side)
    reached = [start]
    while moves > 1:
        new = []
        while reached:
            for other in board.neighbors(reached.pop()):
                if other not in new:
                    new.append(other)
        reached = new
        moves -= 1
    total = 0
    while reached:
        if goal in board.neighbors(reached.pop()):
            total += 1
    return total
