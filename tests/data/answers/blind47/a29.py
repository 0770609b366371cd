def count_climbs(stairs, strides):
    def add_ways(total, height, stride):
        if height + stride <= stairs:
            total += climbs_from(height + stride)

    def climbs_from(height):
        if height == stairs:
            return 1
        total = 0
        for stride in strides:
            add_ways(total, height, stride)
        return total

    return climbs_from(0)
