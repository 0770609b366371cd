def spiral_position(square, side):
    y, x = square
    depth = min(y, x, side - 1 - y, side - 1 - x)
    inner = side - 2 * depth
    skipped = side ** 2 - inner ** 2
    from_corner = (y - depth) + (x - depth)
    if y < x:
        return skipped + from_corner
    return skipped + 4 * (inner - 1) - from_corner
