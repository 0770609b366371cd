from knights import KNIGHT


def after_moves(start, directions):
    row = start[0]
    col = start[1]
    n = len(directions)
    i = 0
    while i < n:
        dr = KNIGHT[i][0]
        dc = KNIGHT[i][1]
        row = row + dr
        col = col + dc
        i = i + 1
    return (row, col)
