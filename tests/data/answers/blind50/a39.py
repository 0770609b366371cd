from knights import KNIGHT


def legal_moves(square, rows, cols):
    current_row, current_col = square
    reachable_squares = []
    for row_change, col_change in KNIGHT:
        target_row = current_row + row_change
        target_col = current_col + col_change
        if target_row >= 0 and target_row < rows:
            if target_col >= 0 and target_col < cols:
                reachable_squares.append((target_row, target_col))
    return reachable_squares
