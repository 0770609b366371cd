from knights import Board


def end_at(path, rows, cols, goal):
    board = Board(rows, cols)

    def reversals(tour):
        near = board.neighbors(tour[-1])
        found = []
        for i in range(len(tour) - 2):
            if tour[i] in near:
                found.append(tour[: i + 1] + tour[i + 1 :][::-1])
        return found

    if path[-1] == goal:
        return path
    seen = {tuple(path)}
    queue = [list(path)]
    for tour in queue:
        for new in reversals(tour):
            if new[-1] == goal:
                return new
            if tuple(new) not in seen:
                seen.add(tuple(new))
                queue.append(new)
    return None
