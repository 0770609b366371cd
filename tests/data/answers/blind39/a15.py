from knights import Board


def end_at(path, rows, cols, goal):
    qipan = Board(rows, cols)
    lu = list(path)
    if lu[-1] == goal:
        return lu
    for z in qipan.neighbors(lu[-1]):
        i = lu.index(z) + 1
        xin = lu[:i] + lu[i:][::-1]
        if xin[-1] == goal:
            return xin
    return None
