from knights import Board

def new_ends(path, rows, cols):
    near = Board(rows, cols).neighbors(path[-1])
    ends = []
    for i in range(1, len(path) - 2):
        if path[i] in near:
            ends.append(path[i+1])  # the one after the pivot
    return ends
