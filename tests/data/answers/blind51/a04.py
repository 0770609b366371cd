def count_climbs(stairs, strides):
    def climbs_from(current_height, number_of_ways):
        if current_height == stairs:
            number_of_ways += 1
        for stride_length in strides:
            if current_height + stride_length <= stairs:
                climbs_from(current_height + stride_length, number_of_ways)
        return number_of_ways

    return climbs_from(0, 0)
