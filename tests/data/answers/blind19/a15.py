from knights import KNIGHT

def go(sofar, rows, cols):
    if len(sofar) == rows * cols:
        return sofar
    r, c = sofar[-1]
    for dr, dc in KNIGHT:
        nr = r + dr
        nc = c + dc
        if nr < 0 or nc < 0 or nr >= rows or nc >= cols:
            continue
        if (nr, nc) in sofar:
            continue
        res = go(sofar + [(nr, nc)], rows, cols)
        if res != None:
            return res

def find_tour(rows, cols, start):
    return go([start], rows, cols)
