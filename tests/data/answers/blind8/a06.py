from knights import Board


def forced_ends(path, rows, cols):
    b = Board(rows, cols)
    knight = path[0]
    ends = []
    for room in b:
        if room in path:
            continue
        doors = 0
        for n in b.neighbors(room):
            if n not in path:
                doors = doors + 1
        if doors == 1 and room not in b.neighbors(knight):
            ends.append(room)
    return ends
