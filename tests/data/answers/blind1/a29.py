from knights import Board


def end_at(path, rows, cols, goal):
    if path[-1] == goal:
        return path
    board = Board(rows, cols)
    for pivot in board.neighbors(path[-1]):
        cut = path.index(pivot) + 1
        attempt = path[:cut] + path[cut:][::-1]
        if attempt[-1] == goal:
            return attempt
