def count_climbs(stairs, strides):
    def climbs_from(height):
        # standing exactly at the top is one way
        at_top = height == stairs
        if at_top:
            return 1
        total = 0
        # try every stride
        for stride in strides:
            new_height = height + stride
            # do not go past the top
            if new_height <= stairs:
                ways = climbs_from(new_height)
                total += ways
        return total

    # start from the floor
    answer = climbs_from(0)
    return answer
