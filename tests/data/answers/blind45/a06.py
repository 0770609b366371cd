from knights import KNIGHT


def in_range(value, size):
    return 0 < value < size


def on_board(row, col, rows, cols):
    return in_range(row, rows) and in_range(col, cols)


def legal_moves(square, rows, cols):
    moves = []
    for dr, dc in KNIGHT:
        row = square[0] + dr
        col = square[1] + dc
        if on_board(row, col, rows, cols):
            moves.append((row, col))
    return moves
