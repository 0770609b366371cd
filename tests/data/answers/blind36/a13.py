from knights import Board


def new_ends(path, rows, cols):
    board = Board(rows, cols)
    n = len(path)
    nb = board.neighbors(path[n - 1])
    ends = []
    i = 0
    while i < len(nb):
        j = 0
        while j < n - 2:
            if path[j] == nb[i]:
                ends.append(path[i + 1])
            j += 1
        i += 1
    return ends
