from knights import Board


def explore(board, path, end, tours):
    if len(path) == len(board):
        if path[-1] == end:
            tours.append(path)
        return
    for sq in board.neighbors(path[-1]):
        if sq not in path:
            path.append(sq)
            explore(board, path, end, tours)
            path.pop()


def all_tours(rows, cols, start, end):
    tours = []
    explore(Board(rows, cols), [start], end, tours)
    return tours
