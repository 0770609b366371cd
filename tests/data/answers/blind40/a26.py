def land(height, stride, stairs):
    # you cannot get higher than the top
    return min(height + stride, stairs)


def many_climbs(stairs, strides):
    ways = [0] * (stairs + 1)
    ways[0] = 1
    for height in range(stairs):
        for stride in strides:
            ways[land(height, stride, stairs)] += ways[height]
    return ways[stairs]
