def many_climbs(stairs, strides):
    ways = [1]
    for height in range(1, stairs + 1):
        total = 0
        for stride in strides:
            if stride <= height:
                total += ways[height - stride]
            ways.append(total)
    return ways[stairs]
