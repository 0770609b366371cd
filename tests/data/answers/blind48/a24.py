def many_climbs(stairs, strides):
    ways_to_height = [1]
    ways_to_arrive = 0
    for height in range(1, stairs + 1):
        for stride in strides:
            if stride <= height:
                ways_to_arrive += ways_to_height[height - stride]
        ways_to_height.append(ways_to_arrive)
    return ways_to_height[stairs]
