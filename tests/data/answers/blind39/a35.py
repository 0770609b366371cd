def has_closed_tour(rows, cols):
    if all(side % 2 == 1 for side in (rows, cols)):
        return False
    bad = False
    for a, b in [(rows, cols), (cols, rows)]:
        bad = any([a in (1, 2, 4), a == 3 and b in (4, 6, 8)])
    return not bad
