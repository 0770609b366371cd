from knights import Board


def forced_ends(path, rows, cols):
    b = Board(rows, cols)
    knight = path[0]
    ends = []
    for s in b:
        if s in path or s in b.neighbors(knight):
            continue
        free = [n for n in b.neighbors(s) if n not in path]
        if len(free) == 1:
            ends.append(s)
    return ends
