def spiral_position(square, side):
    r, c = square
    k = min(r, c, side - 1 - r, side - 1 - c)
    # one formula above the diagonal and one below it
    return {
        True: 4 * k * (side - k) + (r + c - 2 * k),
        False: 4 * (k + 1) * (side - k - 1) - (r + c - 2 * k),
    }[r <= c]
