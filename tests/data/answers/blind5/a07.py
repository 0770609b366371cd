from knights import Board


def fewest_moves(start, goal, rows, cols):
    b = Board(rows, cols)
    been = {start}
    current = [start]
    n = 0
    while len(current) > 0:
        n = n + 1
        nxt = []
        for s in current:
            for t in b.neighbors(s):
                if t == goal:
                    return n
                if t not in been:
                    been.add(t)
                    nxt.append(t)
        current = nxt
    return None
