from knights import KNIGHT


def legal_moves(square, rows, cols):
    moves = []
    for dr, dc in KNIGHT:
        r = square[0] + dr
        c = square[1] + dc
        ok = False
        if r >= 0 and r < rows:
            if c >= 0 and c < rows:
                ok = True
        if ok == True:
            moves.append((r, c))
    return moves
