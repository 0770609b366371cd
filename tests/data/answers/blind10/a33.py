from collections import Counter


def patterns(n):
    if n == 0:
        return [""]
    res = []
    for p in patterns(n - 1):
        res.append(p + ".")
        if not p.endswith("P"):
            res.append(p + "P")
    return res


def spaced_pawns(rows, cols):
    width, height = min(rows, cols), max(rows, cols)
    lines = patterns(width)
    ways = Counter({"." * width: 1})
    for _ in range(height):
        new = Counter()
        for above, count in ways.items():
            for line in lines:
                if ("P", "P") not in list(zip(above, line)):
                    new[line] += count
        ways = new
    return sum(ways.values())
