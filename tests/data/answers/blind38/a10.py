def many_climbs(stairs, strides):
    # ways[h] is the number of climbs that end at height h
    ways_to_ground = 1
    ways_to_first_stair = 1
    ways = [ways_to_ground, ways_to_first_stair]

    # work upwards through the other heights
    for height in range(2, stairs + 1):
        ways_to_here = 0
        for stride in strides:
            # where did the last stride begin?
            height_before = height - stride
            is_possible = height_before >= 0
            if is_possible:
                ways_to_here += ways[height_before]
        ways.append(ways_to_here)

    ways_to_top = ways[stairs]
    return ways_to_top
