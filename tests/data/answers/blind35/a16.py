from knights import Board


def new_ends(path, rows, cols):
    board = Board(rows, cols)
    near = board.neighbors(path[-1])
    ends = []
    for i in range(len(path)):
        is_pivot = False
        if i > 0:
            if i < len(path) - 2:
                if path[i] in near:
                    is_pivot = True
        if is_pivot:
            ends.append(path[i + 1])
    return ends
