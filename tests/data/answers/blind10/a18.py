from knights import Board


def search(board, path, end, found=[]):
    if len(path) == len(board) and path[-1] == end:
        found.append(path)
    for s in board.neighbors(path[-1]):
        if s not in path:
            search(board, path + [s], end, found)
    return found


def all_tours(rows, cols, start, end):
    return search(Board(rows, cols), [start], end)
