def count_climbs(stairs, strides):
    def climbs_from(height):
        if height == stairs:
            return 1
        total = 0
        i = 0
        while i < len(strides):
            stride = strides[i]
            if height + stride <= stairs:
                total += climbs_from(height + stride)
            i += 1
        return total

    return climbs_from(0)
