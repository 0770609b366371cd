def spiral_position(spot, n):
    y, x = spot
    layer = min(y, x, n - 1 - y, n - 1 - x)
    inner = n - 2 * layer
    outside = n * n - inner * inner
    along = (y - layer) + (x - layer)
    if x >= y:
        return outside + along
    return outside + 4 * (inner - 1) - along
