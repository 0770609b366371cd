from knights import Board


def new_ends(path, rows, cols):
    board = Board(rows, cols)
    near = board.neighbors(path[-1])
    result = []
    for i in range(1, len(path) - 2):
        if path[i] in near:
            result.append(path[i + 1])
    return result
