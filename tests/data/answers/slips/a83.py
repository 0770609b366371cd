def many_climbs(stairs, strides):
    # ways[h] is the number of ways to reach height h
    size = stairs + 1
    ways = [0] * size
    # one way to be at the bottom
    ways[0] = 1
    for height in range(1, size):
        total = 0
        for stride in strides:
            # where the last stride came from
            before = height - stride
            ways_before = ways[before]
            total = total + ways_before
        ways[height] = total
    answer = ways[stairs]
    return answer
