def spaced_pawns(rows, cols):
    ms = [m for m in range(2 ** cols) if m & (m * 2) == 0]
    w = {m: 1 for m in ms}
    for _ in range(rows - 1):
        v = w
        for a in ms:
            v[a] = sum(w[b] for b in ms if a & b == 0)
        w = v
    return sum(w.values())
