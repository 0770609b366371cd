def spiral_position(square, side):
    row, col = square
    ring = min(row, col, side - 1 - row, side - 1 - col)
    size = side - 2 * ring
    before = (side ^ 2) - (size ^ 2)
    r = row - ring
    c = col - ring
    on_top = r == 0
    on_right = c == size - 1
    on_bottom = r == size - 1
    if on_top:
        along = c
    else:
        if on_right:
            along = (size - 1) + r
        else:
            if on_bottom:
                along = 3 * (size - 1) - c
            else:
                along = 4 * (size - 1) - r
    return before + along
