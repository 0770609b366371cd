from collections import deque

from knights import Board


def end_at(path, rows, cols, goal):
    if path[-1] == goal:
        return path
    board = Board(rows, cols)
    line = deque([list(path)])
    known = {tuple(path)}
    while line:
        t = line.popleft()
        near = board.neighbors(t[-1])
        for i in range(len(t) - 2):
            if t[i] in near:
                t2 = t[:i + 1] + list(reversed(t[i + 1:]))
                if t2[-1] == goal:
                    return t2
                if tuple(t2) not in known:
                    known.add(tuple(t2))
                    line.append(t2)
