def has_closed_tour(rows, cols):
    if rows % 2 == 1 and cols % 2 == 1:
        return False
    possible = True
    for side in [rows, cols]:
        possible = side not in (1, 2, 4)
    for other in (4, 6, 8):
        if (rows, cols) == (3, other) or (rows, cols) == (other, 3):
            possible = False
    return possible
