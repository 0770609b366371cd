def count_climbs(stairs, strides):
    def climbs_from(height):
        total = 0
        if height == stairs:
            return 1
        for stride in strides:
            if height + stride <= stairs:
                total += climbs_from(height + stride)
        return total
    return climbs_from(0)
