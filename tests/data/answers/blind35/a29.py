from knights import KNIGHT


def after_moves(start, directions):
    # where the knight stands now
    row, col = start
    for k in directions:
        # look up the move with this direction
        move = KNIGHT[k]
        rows_down = move[0]
        cols_right = move[1]
        # add its offsets
        next_row = row + rows_down
        next_col = col + cols_right
        row, col = next_row, next_col
    final_square = (row, col)
    return final_square
