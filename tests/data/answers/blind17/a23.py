from knights import Board

def fewest_moves(start, goal, rows, cols):
    b = Board(rows, cols)
    dist = {start: 0}
    line = [start]
    while len(line) > 0:
        here = line.pop(0)
        for n in b.neighbors(here):
            if n not in dist:
                dist[n] = dist[here] + 1
                line.append(n)
    if goal in dist:
        return dist[goal]
