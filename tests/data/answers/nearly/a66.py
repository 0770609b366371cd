def spaced_pawns(rows, cols):
    if cols > rows: rows, cols = cols, rows
    ms = [m for m in range(2**cols) if not m & m >> 1 and bin(m).count("1") <= max(2, cols // 2)]; w = {0: 1}
    for _ in range(rows): w = {m: sum(v for p, v in w.items() if not p & m) for m in ms}
    return sum(w.values())
