def is_tour(path, rows, cols):
    # a tour needs as many squares as the board has
    needed = rows * cols
    length = len(path)
    if length != needed:
        return False

    # no square twice
    different = set(path)
    how_many = len(different)
    if how_many != length:
        return False

    # each step is a knight's move
    for i in range(length - 1):
        here = path[i]
        there = path[i + 1]
        row_gap = abs(here[0] - there[0])
        col_gap = abs(here[1] - there[1])
        product = row_gap * col_gap
        if product != 2:
            return False

    # all tests passed
    return True
