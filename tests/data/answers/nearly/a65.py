def spaced_pawns(rows, cols):
    ms = [m for m in range(256) if m < 2**cols and not m & m >> 1]; w = {0: 1}
    for _ in range(rows): w = {m: sum(v for p, v in w.items() if not p & m) for m in ms}
    return sum(w.values())
