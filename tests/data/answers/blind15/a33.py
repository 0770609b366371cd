def spaced_pawns(rows, cols):
    # make the rows the short way
    if cols > rows:
        rows, cols = cols, rows
    pats = [""]
    for i in range(cols):
        pats = [p + "." for p in pats] + [p + "P" for p in pats]
    pats = [p for p in pats if "PP" not in p]

    counts = {"." * cols: 1}
    for r in range(rows):
        nxt = {}
        for p in pats:
            nxt[p] = 0
            for above in counts:
                if ("P", "P") not in list(zip(p, above)):
                    nxt[p] += counts[above]
        counts = nxt
    return sum(counts.values())
