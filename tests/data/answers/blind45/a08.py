from knights import Board


def doors(board, square, visited):
    count = 0
    for other in board.neighbors(square):
        if other not in visited:
            count += 1
    return count


def is_forced(board, square, path):
    if square in path:
        return False
    if len(path) > 0 and square in board.neighbors(path[-1]):
        return False
    return doors(board, square, path) == 1


def forced_ends(path, rows, cols):
    board = Board(rows, cols)
    ends = []
    for square in board:
        if is_forced(board, square, path):
            ends.append(square)
    return ends
