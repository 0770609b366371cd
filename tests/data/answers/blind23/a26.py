from knights import Board


def forced_ends(path, rows, cols):
    b = Board(rows, cols)
    near_knight = b.neighbors(path[-1])
    ends = []
    for s in b:
        if s in path or s in near_knight:
            continue
        ways = [t for t in b.neighbors(s) if t not in path]
        if len(ways) <= 1:
            ends.append(s)
    return ends
