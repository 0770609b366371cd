def spiral_position(square, side):
    row, col = square
    last = side - 1
    if row == 0:
        return col
    if col == last:
        return last + row
    if row == last:
        return 3 * last - col
    if col == 0:
        return 4 * last - row
    return 4 * last + spiral_position(row - 1, col - 1, side - 2)
