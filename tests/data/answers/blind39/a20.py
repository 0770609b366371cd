def spiral_position(square, side):
    row, col = square
    ring = min(row, col, side - 1 - row, side - 1 - col)
    index = 0
    width = side - 1
    for _ in range(ring):
        index += 4 * width - 4
        width -= 2
    row, col = row - ring, col - ring
    last = side - 1 - 2 * ring
    if row == 0 or col == last:
        return index + row + col
    return index + 4 * last - row - col
