def spiral_position(square, side):
    row, col = square
    ring = min(row, col, side - 1 - row, side - 1 - col)
    inner = side - 2 * ring
    before = side * side - inner * inner
    last = side - 1 - ring
    on_top = row is ring
    on_right = col is last
    on_bottom = row is last
    if on_top:
        along = col - ring
    else:
        if on_right:
            along = (inner - 1) + (row - ring)
        else:
            if on_bottom:
                along = 2 * (inner - 1) + (last - col)
            else:
                along = 3 * (inner - 1) + (last - row)
    return before + along
