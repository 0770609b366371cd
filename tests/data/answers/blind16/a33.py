def spaced_pawns(rows, cols):
    short = min(rows, cols)
    long = max(rows, cols)

    # all the ways to do one line, P is a pawn
    lines = [""]
    for _ in range(short):
        lines = [x + "." for x in lines] + [x + "P" for x in lines]
        lines = [x for x in lines if "PP" not in x]

    ways = {"." * short: 1}
    for _ in range(long):
        new = {}
        for x in lines:
            new[x] = 0
            for above in ways:
                if ("P", "P") not in list(zip(x, above)):
                    new[x] += ways[above]
        ways = new
    return sum(ways.values())
