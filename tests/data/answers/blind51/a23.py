from knights import KNIGHT


def after_moves(start, directions):
    # where the knight begins
    row, col = start
    for k in directions:
        # look up move number k
        move = KNIGHT[k]
        dr, dc = move
        # work out the next square
        new_row = row - dr
        new_col = col + dc
        # go there
        row, col = new_row, new_col
    end = (row, col)
    return end
