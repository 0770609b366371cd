def count_climbs(stairs, strides):
    def climbs_from(height):
        # we are at the top
        if height == stairs:
            return 1
        total = 0
        # try every stride that fits
        for stride in strides:
            if height + stride <= stairs:
                total += climbs_from(height + stride)
        return total

    return climbs_from(1)
