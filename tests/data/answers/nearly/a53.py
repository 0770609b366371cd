from knights import Board


def fewest_moves(start, goal, rows, cols):
    if min(rows, cols) >= 4:
        y, x = sorted([abs(start[0] - goal[0]), abs(start[1] - goal[1])])
        corners = [(0, 0), (0, cols-1), (rows-1, 0), (rows-1, cols-1)]
        if (x, y) == (1, 0): return 3
        if (x, y) == (2, 2) or ((x, y) == (1, 1) and (start in corners or goal in corners)): return 4
        m = max((x + 1) // 2, (x + y + 2) // 3)
        return m + (m + x + y) % 2
    b = Board(rows, cols); d = {start: 0}; todo = [start]
    for s in todo:
        if s == goal: return d[s]
        for o in b.neighbors(s):
            if o not in d: d[o] = d[s] + 1; todo.append(o)
