from knights import Board


def end_at(path, rows, cols, goal):
    b = Board(rows, cols)
    if path[-1] == goal:
        return path
    dui = [list(path)]
    jianguo = {tuple(path)}
    for lu in dui:
        for p in b.neighbors(lu[-1]):
            k = lu.index(p) + 1
            xin = lu[:k] + lu[k:][::-1]
            if xin[-1] == goal:
                return xin
            if tuple(xin) not in jianguo:
                jianguo.add(tuple(xin))
                dui.append(xin)
    return None
