from knights import Board


def end_at(path, rows, cols, goal):
    board = Board(rows, cols)
    tours = [list(path)]
    answer = None
    done = False
    i = 0
    while not done and i < len(tours):
        tour = tours[i]
        if tour[-1] == goal:
            answer = tour
            done = True
        else:
            for pivot in board.neighbors(tour[-1]):
                if pivot != tour[-2]:
                    cut = tour.index(pivot) + 1
                    new = tour[:cut] + tour[cut:][::-1]
                    is_new = True
                    for old in tours:
                        if old[-1] == new[-1]:
                            is_new = False
                    if is_new:
                        tours.append(new)
        i += 1
    return answer
