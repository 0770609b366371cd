def spiral_position(square, side):
    row, col = square
    ring = min(row, col, side - 1 - row, side - 1 - col)
    inner = side - 2 * ring
    before = (side ^ 2) - (inner ^ 2)
    r = row - ring
    c = col - ring
    last = inner - 1
    going_back = True
    if r == 0 or c == last:
        going_back = False
    if not going_back:
        if r == 0:
            along = c
        else:
            along = last + r
    else:
        if r == last:
            along = 3 * last - c
        else:
            along = 4 * last - r
    return before + along
