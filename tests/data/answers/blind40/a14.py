from knights import KNIGHT


def after_moves(start, directions):
    row, col = 0, 0
    first = True
    for k in directions:
        dr, dc = KNIGHT[k]
        if first:
            row, col = start[0] + dr, start[1] + dc
            first = False
        else:
            row, col = row + dr, col + dc
    return (row, col)
