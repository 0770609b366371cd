def domino_tilings(rows, cols):
    if rows * cols % 2 == 1:
        return 0
    if cols > rows:
        rows, cols = cols, rows
    ways = {frozenset(): 1}
    new = {}
    for r in range(rows):
        for c in range(cols):
            for covered in ways:
                done = False
                if (r, c) in covered:
                    key = covered - {(r, c)}
                    new[key] = new.get(key, 0) + ways[covered]
                    done = True
                if done == False:
                    if c + 1 < cols and (r, c + 1) not in covered:
                        key = covered | {(r, c + 1)}
                        new[key] = new.get(key, 0) + ways[covered]
                    if r + 1 < rows:
                        key = covered | {(r + 1, c)}
                        new[key] = new.get(key, 0) + ways[covered]
            ways = dict(new)
    return ways.get(frozenset(), 0)
