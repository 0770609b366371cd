def spiral_position(square, side):
    row, col = square
    ring = min(row, col, side - 1 - row, side - 1 - col)
    width = side - 2 * ring
    before = side * side - width * width  # the squares of the outer rings
    down, across = row - ring, col - ring
    if down == 0:  # top
        return before + across
    if across == width - 1:  # right
        return before + (width - 1) + down
    if row == side - 1:  # bottom
        return before + 3 * (width - 1) - across
    return before + 4 * (width - 1) - down
