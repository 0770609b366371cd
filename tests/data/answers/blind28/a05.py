def legal_moves(spot, tall, wide):
    y, x = spot
    hops = []
    for ny in range(max(0, y - 2), min(tall - 1, y + 2) + 1):
        for nx in range(max(0, x - 2), min(wide - 1, x + 2)):
            if abs(ny - y) * abs(nx - x) == 2:
                hops.append((ny, nx))
    return hops
