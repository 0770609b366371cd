def spiral_position(square, side):
    r, c = square
    ring = min(r, c, side - 1 - r, side - 1 - c)
    before = ring * 4 * (side - 1)
    n = side - 2 * ring - 1
    r = r - ring
    c = c - ring
    if r == 0:      # top
        return before + c
    elif c == n:    # right
        return before + n + r
    elif r == n:    # bottom
        return before + 2 * n + (n - c)
    else:           # left
        return before + 3 * n + (n - r)
