def horse_moves(spot, others):
    y, x = spot
    hops = []
    for dy in [-2, -1, 1, 2]:
        for dx in [-2, -1, 1, 2]:
            if abs(dy) == abs(dx):
                continue
            knee = (y + dy // 2, x + dx // 2)
            land = (y + dy, x + dx)
            if knee in others or land in others:
                continue
            if 0 <= land[0] <= 9 and 0 <= land[1] <= 8:
                hops.append(land)
    return hops
