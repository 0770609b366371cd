from knights import Board


def forced_ends(path, rows, cols):
    b = Board(rows, cols)
    knight = path[-1]
    ends = []
    for s in b:
        if s in path or s in b.neighbors(knight):
            continue
        doors = 0
        for n in b.neighbors(s):
            if n not in path:
                doors = doors + 1
        if doors <= 1:
            ends.append(s)
    return ends
