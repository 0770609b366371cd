def legal_moves(square, rows, cols):
    ok = []
    for r in range(square[0] - 2, square[0] + 3):
        for c in range(square[1] - 2, square[1] + 3):
            if r < 0 or c < 0 or r >= rows or c >= cols:
                continue
            # pythagoras
            if (r - square[0]) ** 2 + (c - square[1]) ** 2 == 5:
                ok.append((r, c))
    return ok
