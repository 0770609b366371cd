def spiral_position(square, side):
    y, x = square
    layer = min(y, x, side - 1 - y, side - 1 - x)
    inner = side - 2 * layer
    before = side * side - inner * inner
    steps = (y - layer) + (x - layer)
    if x >= y:  # top or right
        return before + steps
    return before + 4 * (inner - 1) - steps
