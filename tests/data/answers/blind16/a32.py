def many_climbs(stairs, strides):
    ways = [0] * (stairs + 1)
    ways[0] = 1
    for h in range(stairs):
        for s in strides:
            if h + s > stairs:
                break
            ways[h + s] += ways[h]
    return ways[stairs]
