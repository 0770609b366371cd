from knights import Board


def forced_ends(path, rows, cols):
    b = Board(rows, cols)
    near = b.neighbors(path[-1])
    ends = []
    for sq in b:
        if sq in path or sq in near:
            continue
        doors = 0
        for n in b.neighbors(sq):
            if n not in path:
                doors += 1
        if doors < 2:
            ends.append(sq)
    return ends
