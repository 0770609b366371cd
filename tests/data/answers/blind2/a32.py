def spiral_position(square, side):
    r, c = square
    depth = min(r, c, side - 1 - r, side - 1 - c)
    along = r + c - 2 * depth
    before = lambda d: 4 * d * (side - d)
    return (before(depth) + along, before(depth + 1) - along)[r > c]
