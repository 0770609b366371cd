from knights import KNIGHT


def legal_moves(square, rows, cols):
    current_row, current_col = square
    reachable_squares = []
    for row_change, col_change in KNIGHT:
        # Where does this move land?
        new_row = current_row + row_change
        new_col = current_col + col_change
        # Keep it if it is on the board.
        if 0 <= new_row * cols + new_col < rows * cols:
            reachable_squares.append((new_row, new_col))
    return reachable_squares
