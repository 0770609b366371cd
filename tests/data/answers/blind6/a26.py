from knights import Board


def end_at(path, rows, cols, goal):
    board = Board(rows, cols)
    # one waiting list for each end square, and they take turns
    waiting = {path[-1]: [list(path)]}
    seen = {tuple(path)}
    while any(waiting.values()):
        for end in list(waiting):
            if waiting.get(goal):
                return waiting[goal][0]
            if not waiting[end]:
                continue
            tour = waiting[end].pop(0)
            for pivot in board.neighbors(end):
                i = tour.index(pivot) + 1
                new = tour[:i] + tour[i:][::-1]
                if tuple(new) not in seen:
                    seen.add(tuple(new))
                    if new[-1] not in waiting:
                        waiting[new[-1]] = []
                    waiting[new[-1]].append(new)
    return None
