def many_climbs(stairs, strides):
    ways = [1]

    def ways_to(height):
        total = 0
        for stride in strides:
            if stride <= height:
                total += ways[height - stride]
        return total

    for height in range(1, stairs):
        ways.append(ways_to(height))
    return ways[-1]
