def guess_tree_size(options):
    # The start is one placement.
    placements_in_level = 1
    placements_in_total = 1

    # Go down the tree, one level at a time.
    for number_of_candidates in options:
        # Work out the size of the next level.
        placements_in_level = placements_in_level * number_of_candidates

        # If the tree branches out from here, add the level.
        if number_of_candidates > 1:
            placements_in_total = placements_in_total + placements_in_level

    return placements_in_total
