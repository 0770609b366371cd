def spiral_position(square, side):
    row, col = square
    ring = min(row, col, side - 1 - row, side - 1 - col)
    size = side - 2 * ring
    r = row - ring
    c = col - ring
    if r == 0:
        position = c
    else:
        if c == size - 1:
            position = (size - 1) + r
        else:
            if r == size - 1:
                position = 3 * (size - 1) - c
            else:
                position = 4 * (size - 1) - r
    index = side * side - size * size + position
    return position
