from knights import Board


def new_ends(path, rows, cols):
    nbrs = Board(rows, cols).neighbors(path[-1])
    return [path[path.index(p) + 1] for p in nbrs if p in path]
