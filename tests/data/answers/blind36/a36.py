from knights import KNIGHT


def legal_moves(square, rows, cols):
    start_row, start_col = square
    allowed_moves = []
    # try each of the knight's eight moves
    for move in KNIGHT:
        row_change, col_change = move
        new_row = start_row + row_change
        new_col = start_col + col_change
        row_is_ok = 0 <= new_row < rows
        col_is_ok = 0 <= new_col < cols
        # a move is legal if it stays on the board
        if row_is_ok and col_is_ok:
            allowed_moves.append(move)
    return allowed_moves
