def spiral_position(square, side):
    row, col = square
    ring = min(row, col, side - 1 - row, side - 1 - col)
    inner = side - 2 * ring
    before = side * side - inner * inner
    row, col = row - ring, col - ring
    last = inner - 1
    if row == 0 | col == last:
        return before + row + col
    return before + 4 * last - row - col
