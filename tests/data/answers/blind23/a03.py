def has_closed_tour(rows, cols):
    if rows > cols:
        return has_closed_tour(cols, rows)
    if rows % 2 == 1 and cols % 2 == 1:
        return False
    if rows in (1, 2, 4):
        return False
    return not (rows == 3 and cols in (4, 6, 8))
