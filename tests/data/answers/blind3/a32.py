def spiral_position(square, side):
    r, c = square
    ring = min(r, c, side - 1 - r, side - 1 - c)
    inner = side - 2 * ring
    along = r + c - 2 * ring
    return side**2 - inner**2 + (along if r <= c else 4 * (inner - 1) - along)
