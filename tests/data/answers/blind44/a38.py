def many_climbs(stairs, strides):
    ways = {0: 1}
    for height in range(stairs):
        if height in ways:
            for stride in strides:
                higher = height + stride
                ways[higher] = ways.get(higher, 0) + ways[height]
    return ways.get(stairs, 0)
