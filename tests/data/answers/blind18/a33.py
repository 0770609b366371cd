def spaced_pawns(rows, cols):
    # all the ways to do one row
    lines = [""]
    for i in range(cols):
        lines = [l + "." for l in lines] + [l + "P" for l in lines if not l.endswith("P")]

    def fits(a, b):
        for i in range(cols):
            if a[i] == "P" and b[i] == "P":
                return False
        return True

    ways = {"." * cols: 1}
    for r in range(rows):
        new = {}
        for l in lines:
            new[l] = sum(ways[up] for up in ways if fits(up, l))
        ways = new
    return sum(ways.values())
