def many_climbs(stairs, strides):
    ways = [0] * (stairs + 1)
    ways[0] = 1
    for s in strides:
        for h in range(stairs + 1):
            if h - s >= 0:
                ways[h] = ways[h] + ways[h - s]
    return ways[stairs]
