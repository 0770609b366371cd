from knights import KNIGHT


def go(sofar, rows, cols):
    if len(sofar) == rows * cols:
        return sofar
    r, c = sofar[-1]
    for dr, dc in KNIGHT:
        nr = r + dr
        nc = c + dc
        if 0 <= nr < rows and 0 <= nc < cols and (nr, nc) not in sofar:
            result = go(sofar + [(nr, nc)], rows, cols)
            if result != None:
                return result
    return None


def find_tour(rows, cols, start):
    return go([start], rows, cols)
