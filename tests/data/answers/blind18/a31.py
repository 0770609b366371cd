def spiral_position(square, side):
    r, c = square
    ring = min(r, c, side - 1 - r, side - 1 - c)
    s = side - 2 * ring
    done = side * side - s * s
    r = r - ring
    c = c - ring
    if r == 0 or c == s - 1:   # top or right
        return done + r + c
    else:
        return done + 4 * (s - 1) - r - c
