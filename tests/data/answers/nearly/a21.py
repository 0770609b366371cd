from knights import Board


def forced_ends(path, rows, cols):
    b=Board(rows,cols)
    return [s for s in b if len(b.neighbors(s))<8 and s not in path and s not in b.neighbors(path[-1]) and sum(n not in path for n in b.neighbors(s))==1]
