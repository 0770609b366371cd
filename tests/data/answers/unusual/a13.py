def spiral_position(square, side):
    down, over = square
    m = side - 1
    if m == 0:
        return 0
    if over == 0:
        return 4 * m - down
    if down == m:
        return 3 * m - over
    if over == m:
        return m + down
    if down == 0:
        return over
    return 4 * m + spiral_position((down - 1, over - 1), side - 2)
