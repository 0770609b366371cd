from knights import Board


def forced_ends(path, rows, cols):
    b = Board(rows, cols)
    knight = path[len(path) - 1]
    ends = []
    for s in b:
        if s in path or knight in b.neighbors(s):
            continue
        n = 0
        for t in b.neighbors(s):
            if not t in path:
                n = n + 1
        if n == 1:
            ends.append(s)
    return ends
