def has_closed_tour(rows, cols):
    possible = True
    if rows % 2 == 1:
        if cols % 2 == 1:
            possible = False
    if rows in (1, 2, 4) or cols in (1, 2, 4):
        possible = False
    if rows == 3:
        if cols in (4, 6, 8):
            possible = False
    return possible
