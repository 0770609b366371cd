def many_climbs(stairs, strides):
    # one entry for each height, from the floor to the top
    number_of_heights = stairs + 1
    ways_to_reach = [0] * number_of_heights
    # there is one way to be on the floor
    ways_to_reach[0] = 1

    for height in range(number_of_heights):
        ways_here = ways_to_reach[height]
        for stride in strides:
            new_height = height + stride
            # we must not go past the top
            still_on_stairs = new_height <= stairs
            if still_on_stairs:
                ways_to_reach[new_height] += ways_here

    ways_to_top = ways_to_reach[stairs]
    return ways_to_top
