def many_climbs(stairs, strides):
    ways = [0] * (stairs + 1)
    ways[0] = 1
    for height in range(stairs):
        for stride in strides:
            if height + stride > stairs:
                break
            ways[height + stride] += ways[height]
    return ways[stairs]
