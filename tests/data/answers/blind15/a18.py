from knights import Board


def helper(b, p, end):
    if p[-1] == end:
        # cant come back to the end later so stop here either way
        if len(p) == len(b):
            return [p]
        return []
    res = []
    for s in b.neighbors(p[-1]):
        if s not in p:
            res = res + helper(b, p + [s], end)
    return res


def all_tours(rows, cols, start, end):
    return helper(Board(rows, cols), [start], end)
