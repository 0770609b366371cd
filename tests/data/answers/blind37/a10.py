def has_closed_tour(rows, cols):
    h, l = rows, cols
    if h > l:  # dingli: rows <= cols
        return False
    if h % 2 == 1 and l % 2 == 1:
        return False
    if h in (1, 2, 4):
        return False
    return not (h == 3 and l in (4, 6, 8))
