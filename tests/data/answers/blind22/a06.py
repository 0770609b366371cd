def count_climbs(stairs, strides):
    def climbs_from(height):
        if height == stairs:
            return 1
        for stride in strides:
            total = 0
            if height + stride <= stairs:
                total += climbs_from(height + stride)
        return total
    return climbs_from(0)
