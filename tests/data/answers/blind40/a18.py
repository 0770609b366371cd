from knights import Board


def search(board, path, end, found):
    if len(path) == len(board):
        if path[-1] == end:
            found.append(path.copy())
        return
    if path[-1] == end:
        return
    for square in board.neighbors(path[-1]):
        if square not in path:
            path.append(square)
            search(board, path, end, found)
            path.pop()


def all_tours(rows, cols, start, end):
    found = []
    search(Board(rows, rows), [start], end, found)
    return found
