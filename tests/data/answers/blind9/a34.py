def many_climbs(stairs, strides):
    ways = [1]
    for h in range(1, stairs + 1):
        n = 0
        for s in strides:
            if s > h:
                break
            n += ways[h - s]
        ways.append(n)
    return ways[stairs]
