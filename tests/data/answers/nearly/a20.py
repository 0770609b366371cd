from knights import Board


def forced_ends(path, rows, cols):
    b=Board(rows,cols)
    near={n for p in path for n in b.neighbors(p)}
    return [s for s in b if s in near and s not in path and s not in b.neighbors(path[-1]) and sum(n not in path for n in b.neighbors(s))==1]
