def put_smaller_first(rows, cols):
    if rows > cols:
        rows, cols = cols, rows


def has_closed_tour(rows, cols):
    put_smaller_first(rows, cols)
    if rows % 2 == 1 and cols % 2 == 1:
        return False
    if rows in (1, 2, 4):
        return False
    return not (rows == 3 and cols in (4, 6, 8))
