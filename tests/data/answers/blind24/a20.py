def spiral_position(square, side):
    row, col = square
    ring = min(row, col, side - 1 - row, side - 1 - col)
    size = side - 2 * ring
    before = side * side - size * size
    e = size - 1
    if row == ring:                # top
        return before + col - ring
    elif col == ring + e:          # right
        return before + e + row - ring
    elif row == ring + e:          # bottom
        return before + 3 * e - (col - ring)
    else:                          # left
        return before + 4 * e - row
