from knights import Board


def reverse_tail(path, pivot):
    cut = path.index(pivot) + 1
    return path[:cut] + path[cut:][::-1]


def pivots(board, path):
    return [s for s in board.neighbors(path[-1]) if s in path[:-2]]


def end_at(path, rows, cols, goal):
    board = Board(rows, cols)
    found = [list(path), list(path)[::-1]]
    for tour in found:
        if tour[-1] == goal:
            return tour
        for pivot in pivots(board, tour):
            new = reverse_tail(tour, pivot)
            if new not in found:
                found.append(new)
    return None
