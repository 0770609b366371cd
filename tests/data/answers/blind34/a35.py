def spiral_position(square, side):
    row, col = square
    ring = min(row, col, side - 1 - row, side - 1 - col)
    inner = side - 2 * ring
    along = sum(square) - 2 * ring
    return side**2 - inner**2 + (along if row <= col else 4 * (inner - 1) - along)
