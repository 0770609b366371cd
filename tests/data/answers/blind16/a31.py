def spiral_position(square, side):
    r, c = square
    ring = min(r, c, side - 1 - r, side - 1 - c)
    before = ring * 4 * (side - 1)  # squares in the rings outside
    s = side - 2 * ring - 1
    r = r - ring
    c = c - ring
    if r == 0:
        return before + c
    if c == s:
        return before + s + r
    if r == s:
        return before + 3 * s - c
    return before + 4 * s - r
