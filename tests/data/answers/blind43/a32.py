def guess_tree_size(options):
    # The top level holds only the start.
    placements_per_level = [1]

    for number_of_candidates in options:
        # Find out which level we are on.
        level_number = options.index(number_of_candidates)

        # Each placement of this level has that many below it.
        placements_below = placements_per_level[level_number] * number_of_candidates
        placements_per_level.append(placements_below)

    # Add up all the levels.
    return sum(placements_per_level)
