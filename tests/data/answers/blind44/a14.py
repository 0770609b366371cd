def domino_tilings(rows, cols):
    ways = {frozenset(): 1}
    for r in range(rows):
        for c in range(cols):
            new = {}
            for covered, count in ways.items():
                if (r, c) in covered:
                    key = covered - {(r, c)}
                    new[key] = new.get(key, 0) + count
                    continue
                if r + 1 < rows:
                    key = covered | {(r + 1, c)}
                    new[key] = new.get(key, 0) + count
                    if c + 1 < cols and (r, c + 1) not in covered:
                        key = covered | {(r, c + 1)}
                        new[key] = new.get(key, 0) + count
            ways = new
    return ways.get(frozenset(), 0)
