def spiral_position(spot, n):
    y, x = spot
    layer = min(y, x, n - 1 - y, n - 1 - x)
    inner = n - 2 * layer
    before = layer * 4 * (n - 1)
    along = (y - layer) + (x - layer)
    if x >= y:
        return before + along
    return before + 4 * (inner - 1) - along
