from knights import KNIGHT

def explore(path, rows, cols):
    if len(path) == rows * cols:
        return path
    for move in KNIGHT:
        nxt = (path[-1][0] + move[0], path[-1][1] + move[1])
        if nxt[0] in range(rows) and nxt[1] in range(cols) and nxt not in path:
            explore(path + [nxt], rows, cols)
    return None

def find_tour(rows, cols, start):
    return explore([start], rows, cols)
