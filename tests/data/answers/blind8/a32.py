from collections import Counter


def row_patterns(n):
    if n == 0:
        return [""]
    result = []
    for p in row_patterns(n - 1):
        result.append(p + ".")
        if not p.endswith("P"):
            result.append(p + "P")
    return result


def fits(a, b):
    for i in range(len(a)):
        if a[i] == b[i]:
            return False
    return True


def spaced_pawns(rows, cols):
    patterns = row_patterns(cols)
    states = Counter(patterns)
    for _ in range(rows - 1):
        new = Counter()
        for above, count in states.items():
            for below in patterns:
                if fits(above, below):
                    new[below] += count
        states = new
    return sum(states.values())
