def many_climbs(stairs, strides):
    ways = [0] * (stairs + 1)
    ways[0] = 1
    for s in strides:
        for h in range(stairs + 1):
            if h + s <= stairs:
                ways[h + s] = ways[h + s] + ways[h]
    return ways[stairs]
