def many_climbs(stairs, strides):
    known = {0: 1}

    def ways_to(height):
        if height in known:
            return known[height]
        total = 0
        for stride in strides:
            if stride <= height:
                total += ways_to(height - stride)
        return total

    return ways_to(stairs)
