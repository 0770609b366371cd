from knights import Board


def collect(board, path, end, found):
    if path[-1] == end:
        if len(path) == len(board):
            found.append(path.copy())
        return
    for square in board.neighbors(path[-1]):
        if square not in path:
            path.append(square)
            collect(board, path, end, found)
            path.pop()


def all_tours(rows, cols, start, end):
    board = Board(rows, cols)
    found = []
    collect(board, [start], end, found)
    return found
