from knights import Board


def new_ends(path, rows, cols):
    if len(path) < 2:
        return []
    board = Board(rows, cols)
    after = dict(zip(path, path[1:]))
    pivots = set(board.neighbors(path[-1])) & set(path)
    pivots = pivots - set(path[-2])
    return list({after[pivot] for pivot in pivots})
