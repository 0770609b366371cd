from knights import Board


def end_at(path, rows, cols, goal):
    board = Board(rows, cols)
    queue = [list(path)]
    seen = [path[-1]]
    while queue:
        p = queue.pop(0)
        if p[-1] == goal:
            return p
        for pivot in board.neighbors(p[-1]):
            cut = p.index(pivot) + 1
            q = p[:cut] + p[cut:][::-1]
            if q[-1] not in seen:
                seen.append(q[-1])
                queue.append(q)
