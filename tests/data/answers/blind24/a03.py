def spaced_pawns(rows, cols):
    # all the ways to fill one row
    patterns = [""]
    for c in range(cols):
        longer = []
        for p in patterns:
            longer.append(p + ".")
            if not p.endswith("P"):
                longer.append(p + "P")
        patterns = longer

    def fits(a, b):
        for i in range(cols):
            if a[i] == "P" and b[i] == "P":
                return False
        return True

    ways = {"." * cols: 1}
    for r in range(rows):
        new = {}
        for above in ways:
            for p in patterns:
                if fits(above, p):
                    new[p] = new.get(p, 0) + ways[above]
        ways = new
    return sum(ways.values())
