from knights import Board


def forced_ends(path, rows, cols):
    b = Board(rows, cols)
    knight = path[0]
    ends = []
    for s in b:
        if s in path:
            continue
        free = [x for x in b.neighbors(s) if x not in path]
        if len(free) == 1 and s not in b.neighbors(knight):
            ends.append(s)
    return ends
