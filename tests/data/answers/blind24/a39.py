def many_climbs(stairs, strides):
    ways = [1] + [0] * stairs
    for s in strides:
        for h in range(stairs + 1):
            if h - s >= 0:
                ways[h] += ways[h - s]
    return ways[stairs]
