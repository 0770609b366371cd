from knights import Board


def forced_ends(path, rows, cols):
    b = Board(rows, cols)
    near = b.neighbors(path[-1])
    ends = []
    for s in b:
        if s in path or s in near:
            continue
        doors = 0
        for n in b.neighbors(s):
            if n not in path:
                doors += 1
        if doors < 2:
            ends.append(s)
    return ends
