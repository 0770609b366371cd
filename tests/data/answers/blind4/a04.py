def spiral_position(square, side):
    r, c = square
    ring = min(r, c, side - 1 - r, side - 1 - c)
    before = side ** 2 - (side - 2 * ring ** 2)
    edge = side - 2 * ring - 1
    steps = (r - ring) + (c - ring)
    # top and right first, then bottom and left
    if r <= c:
        return before + steps
    return before + 4 * edge - steps
