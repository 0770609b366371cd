from knights import Board


def collect(board, path, end, found=[]):
    if len(path) == len(board) and path[-1] == end:
        found.append(path.copy())
    if path[-1] != end:
        for square in board.neighbors(path[-1]):
            if square not in path:
                path.append(square)
                collect(board, path, end, found)
                path.pop()
    return found


def all_tours(rows, cols, start, end):
    return collect(Board(rows, cols), [start], end)
