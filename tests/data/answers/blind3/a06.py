from knights import KNIGHT


def legal_moves(square, rows, cols):
    moves = [(square[0] + a, square[1] + b) for a, b in KNIGHT]
    for r, c in moves:
        if r < 0 or c < 0 or r >= rows or c >= cols:
            moves.remove((r, c))
    return moves
