def spiral_position(square, side):
    row, col = square

    # The ring is the distance to the nearest border
    to_bottom = side - 1 - row
    to_right = side - 1 - col
    ring = min(row, col, to_bottom, to_right)

    # All the squares in the outer rings come first
    inner_side = side - 2 * ring
    before = side * side - inner_side * inner_side

    # Position measured from this ring's top left corner
    r = row - ring
    c = col - ring
    edge = inner_side - 1

    if r == 0:
        # top, going right
        along = c
    elif c == edge:
        # right, going down
        along = edge + r
    elif r == edge:
        # bottom, going left
        along = 2 * edge + (edge - c)
    else:
        # left, going up
        along = 3 * edge + (edge - r)

    index = before + along
    return index
