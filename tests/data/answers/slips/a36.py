def spaced_pawns(rows, cols):
    lines = [frozenset()]
    for col in range(cols):
        lines += [line | {col} for line in lines if col - 1 not in line]
    ways = {frozenset(): 1}
    for _ in range(rows):
        new = {}
        for above in ways:
            for line in lines:
                if not above & line:
                    new[line] = new.get(line, 0) + 1
        ways = new
    return sum(ways.values())
