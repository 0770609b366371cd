def many_climbs(stairs, strides):
    ways = [1]
    for height in range(1, stairs + 1):
        ways.append(sum(ways[height - s] for s in strides if s <= height))
    return ways[-1]
