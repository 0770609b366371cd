def spiral_position(square, side):
    row, col = square
    ring = min(row, col, side - 1 - row, side - 1 - col)
    outer = ring - 1
    longest = 4 * (side - 1)
    shortest = 4 * (side - 2 * ring - 1)
    index = ring * (longest + shortest) // 2
    edge = side - 2 * ring - 1
    row -= ring
    col -= ring
    if row == 0 or col == edge:
        return index + row + col
    return index + 4 * edge - row - col
