from knights import Board


def fewest_moves(start, goal, rows, cols):
    b = Board(rows, cols)
    seen = {start}
    layer = [start]
    n = 0
    while len(layer) > 0:
        n = n + 1
        nxt = []
        for s in layer:
            for t in b.neighbors(s):
                if t == goal:
                    return n
                if t not in seen:
                    seen.add(t)
                    nxt.append(t)
        layer = nxt
    return None
