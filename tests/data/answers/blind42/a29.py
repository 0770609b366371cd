def has_closed_tour(rows, cols):
    sides = [rows, cols]
    if all(side % 2 == 1 for side in sides):
        return False
    return not any(side in (1, 2, 3, 4) for side in sides)
