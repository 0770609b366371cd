def other_way_round(cycle, start):
    # Step 1: find where the start is in the list.
    position_of_start = cycle.index(start)

    # Step 2: turn the cycle so that it begins there.
    squares_from_start = cycle[position_of_start:]
    squares_before_start = cycle[:position_of_start]
    turned_cycle = squares_from_start + squares_before_start

    # Step 3: walk it in the opposite direction.
    opposite_cycle = turned_cycle[::-1]
    return opposite_cycle
