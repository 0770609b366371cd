def spiral_position(square, side):
    row, col = square
    ring = min(row, col, side - 1 - row, side - 1 - col)
    before = ring * 4 * (side - 1)

    # position inside my own ring
    r = row - ring
    c = col - ring
    last = side - 2 * ring - 1
    if r == 0:
        return before + c
    elif c == last:
        return before + last + r
    elif r == last:
        return before + 3 * last - c
    else:
        return before + 4 * last - r
