def many_climbs(stairs, strides):
    if stairs == 0:
        return 1
    ways = [0] * (stairs + 1)
    ways[0] = 1
    for height in range(1, stairs + 1):
        fits = True
        for stride in strides:
            if stride > height:
                fits = False
            if fits == True:
                ways[height] = ways[height] + ways[height - stride]
    return ways[stairs]
