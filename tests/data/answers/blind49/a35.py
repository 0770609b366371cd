def many_climbs(stairs, strides):
    if stairs == 0:
        return 1
    if len(strides) == 0:
        return 0
    ways = [0] * (stairs + 1)
    ways[0] = 1
    for stride in strides:
        for height in range(1, stairs + 1):
            fits = False
            if height - stride >= 0:
                fits = True
            if fits == True:
                ways[height] = ways[height] + ways[height - stride]
    return ways[stairs]
