from knights import KNIGHT


def after_moves(start, directions):
    row, col = start
    for k in directions:
        dr, dc = KNIGHT[k]
        row, col = start[0] + dr, start[1] + dc
    return (row, col)
