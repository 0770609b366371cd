def make_rows(n):
    if n == 0:
        return [""]
    result = []
    for r in make_rows(n - 1):
        result.append(r + ".")
        if not r.endswith("P"):
            result.append(r + "P")
    return result


def fits(above, below):
    return ("P", "P") not in zip(above, below)


def spaced_pawns(rows, cols):
    if cols > rows:
        rows, cols = cols, rows
    patterns = make_rows(cols)
    counts = {"." * cols: 1}
    for _ in range(rows):
        nxt = {}
        for p in patterns:
            nxt[p] = sum(counts[q] for q in counts if fits(q, p))
        counts = nxt
    return sum(counts.values())
