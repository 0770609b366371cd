from knights import Board


def reverse_tail(path, pivot):
    cut = path.index(pivot) + 1
    return path[:cut] + path[cut:][::-1]


def end_at(path, rows, cols, goal):
    board = Board(rows, cols)
    answer = path
    done = False
    if path[-1] == goal:
        done = True
    found = list(path)
    for tour in found:
        if not done:
            for pivot in board.neighbors(tour[-1]):
                if pivot != tour[-2]:
                    new = reverse_tail(tour, pivot)
                    if new not in found:
                        found.append(new)
                        if new[-1] == goal:
                            answer = new
                            done = True
    return answer
