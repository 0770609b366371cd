def many_climbs(stairs, strides):
    ways = [1]
    for height in range(1, stairs + 1):
        total = 0
        for stride in strides:
            fits = True
            try:
                before = ways[height - stride]
            except IndexError:
                fits = False
            if fits:
                if before > 0:
                    total = total + before
        ways.append(total)
    return ways[stairs]
