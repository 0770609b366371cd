def spaced_pawns(rows, cols):
    ms = [m for m in range(2**cols) if m & (m << 1) == 0]
    w = {0: 1}
    for _ in range(rows):
        w = {b: sum(w[a] for a in w if a & b == 0) for b in ms}
    return w[0]
