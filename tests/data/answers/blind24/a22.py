from knights import KNIGHT


def helper(rows, cols, sofar):
    if len(sofar) == rows * cols:
        return sofar
    r, c = sofar[-1]
    for dr, dc in KNIGHT:
        nxt = (r + dr, c + dc)
        if nxt[0] < 0 or nxt[1] < 0 or nxt[0] >= rows or nxt[1] >= cols:
            continue
        if nxt in sofar:
            continue
        result = helper(rows, cols, sofar + [nxt])
        if result != None:
            return result
    return None


def find_tour(rows, cols, start):
    return helper(rows, cols, [start])
