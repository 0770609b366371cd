from knights import KNIGHT


def legal_moves(square, rows, cols):
    moves = []
    for dr, dc in KNIGHT:
        moves.append((square[0] + dr, square[1] + dc))
    # throw out the ones off the board
    for m in moves:
        if m[0] < 0 or m[0] >= rows or m[1] < 0 or m[1] >= cols:
            moves.remove(m)
    return moves
