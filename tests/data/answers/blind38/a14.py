from knights import Board


def end_at(path, rows, cols, goal):
    board = Board(rows, cols)
    answer = path
    done = False
    if path[-1] == goal:
        done = True
    waiting = list(path)
    seen = {tuple(path)}
    while not done:
        tour = waiting.pop(0)
        for pivot in board.neighbors(tour[-1]):
            if not done:
                if pivot != tour[-2]:
                    cut = tour.index(pivot) + 1
                    new = tour[:cut] + tour[cut:][::-1]
                    if tuple(new) not in seen:
                        seen.add(tuple(new))
                        waiting.append(new)
                        if new[-1] == goal:
                            answer = new
                            done = True
    return answer
