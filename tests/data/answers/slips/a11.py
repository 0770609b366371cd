def count_climbs(stairs, strides):
    def climbs_from(height):
        if height == stairs:
            return 1
        total = 0
        for stride in strides:
            if height + stride <= stairs:
                total += climbs_from(height + stride)
        return total

    return climbs_from
