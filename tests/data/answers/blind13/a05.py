from knights import KNIGHT

def legal_moves(square, rows, cols):
    row, col = square
    moves = []
    for dr, dc in KNIGHT:
        r = row + dr
        c = col + dc
        if r < 0 or c < 0:
            continue
        if r >= rows and c >= cols:
            continue
        moves.append((r, c))
    return moves
