from knights import Board


def forced_ends(path, rows, cols):
    b = Board(rows, cols)
    table = b.accessibility(path)
    near_knight = []
    for p in path:
        near_knight += b.neighbors(p)
    out = []
    for r, c in b:
        if table[r][c] == 1 and (r, c) not in near_knight:
            out.append((r, c))
    return out
