from knights import Board


def new_ends(path, rows, cols):
    board = Board(rows, cols)
    end = path[-1]
    ends = [end]
    for i in range(len(path)):
        is_pivot = False
        if path[i] in board.neighbors(end):
            if i < len(path) - 2:
                is_pivot = True
        if is_pivot:
            ends.append(path[i + 1])
    return ends
