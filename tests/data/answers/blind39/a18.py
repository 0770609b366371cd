from knights import KNIGHT


def after_moves(start, directions):
    # where the knight begins
    start_row, start_col = start
    row, col = start_row, start_col
    for direction in directions:
        # look up this move
        move = KNIGHT[direction]
        row_change = move[0]
        col_change = move[1]
        # make the move
        row = start_row + row_change
        col = start_col + col_change
    # where the knight ends
    final_square = (row, col)
    return final_square
