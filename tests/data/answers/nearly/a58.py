from knights import Board


def new_ends(path, rows, cols):
    if len(path) <= 4: return []
    return [path[k+1] for k in range(len(path) - 2) if path[k] in Board(rows, cols).neighbors(path[-1])]
