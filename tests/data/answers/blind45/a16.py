from knights import KNIGHT


def after_moves(start, directions):
    row, col = start
    for k in directions:
        dr, dc = KNIGHT[k]
        row, col = (dr, dc)
    return (row, col)
