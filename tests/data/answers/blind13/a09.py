from knights import Board

def forced_ends(path, rows, cols):
    b = Board(rows, cols)
    knight = path[-1]
    ends = []
    for s in b:
        if s in path or s in b.neighbors(knight):
            continue
        doors = len([x for x in b.neighbors(s) if x not in path])
        if doors < 2:
            ends.append(s)
    return ends
