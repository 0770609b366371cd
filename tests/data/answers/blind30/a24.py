def spaced_pawns(rows, cols):
    # a state is the columns that have a pawn in one row
    patterns = [()]
    for col in range(cols):
        for p in patterns.copy():
            if col - 1 not in p:
                patterns.append(p + (col,))

    ways = {(): 1}
    for row in range(rows):
        new = {}
        for above, count in ways.items():
            for p in patterns:
                if len(set(above) & set(p)) == 0:
                    new[p] = new.get(p, 0) + count
        ways = new

    total = 1
    for p in ways:
        total += ways[p]
    return total
