from knights import KNIGHT

def go(path, rows, cols):
    if len(path) == rows * cols:
        return path
    r, c = path[-1]
    for m in KNIGHT:
        nr = r + m[0]
        nc = c + m[1]
        if nr < 0 or nc < 0 or nr >= rows or nc >= cols:
            continue
        if (nr, nc) in path:
            continue
        answer = go(path + [(nr, nc)], rows, cols)   # new list so no undo
        if answer != None:
            return answer
    return None

def find_tour(rows, cols, start):
    return go([start], rows, cols)
