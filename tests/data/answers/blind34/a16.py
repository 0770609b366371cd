def fits(upper, lower):
    for k in range(len(upper)):
        if upper[k] == "P" and lower[k] == "P":
            return False
    return True


def spaced_pawns(rows, cols):
    if cols > rows:
        rows, cols = cols, rows
    lines = [""]
    for _ in range(cols):
        longer = []
        for line in lines:
            longer.append(line + ".")
            if not line.endswith("P"):
                longer.append(line + "P")
        lines = longer
    ways = {"." * cols: 1}
    for _ in range(rows):
        new = {}
        for upper, count in ways.items():
            for lower in lines:
                if fits(upper, lower):
                    new[lower] = new.get(lower, 0) + count
        ways = new
    return sum(ways.values())
