from knights import Board

def forced_ends(path, rows, cols):
    b = Board(rows, cols)
    acc = b.accessibility(path)
    knight = path[0]
    out = []
    for (r, c) in b:
        if acc[r][c] == 1 and (r, c) not in b.neighbors(knight):
            out.append((r, c))
    return out
