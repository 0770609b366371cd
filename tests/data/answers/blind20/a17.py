from knights import Board

tours = []


def search(board, path, end):
    if path[-1] == end:
        if len(path) == len(board):
            tours.append(path.copy())
        return
    for sq in board.neighbors(path[-1]):
        if sq not in path:
            path.append(sq)
            search(board, path, end)
            path.pop()


def all_tours(rows, cols, start, end):
    search(Board(rows, cols), [start], end)
    return tours
