from knights import Board


def pivots(board, path):
    return [s for s in board.neighbors(path[-1]) if s in path[:-2]]


def new_ends(path, rows, cols):
    res = []
    for p in pivots(Board(rows, cols), path):
        where = path.index(p)
        res.append(path[where - 1])
    return res
