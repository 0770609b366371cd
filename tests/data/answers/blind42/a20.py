from knights import KNIGHT


def after_moves(start, directions):
    row, col = start
    end = start
    for k in directions:
        dr, dc = KNIGHT[k]
        end = (row + dr, col + dc)
    return end
