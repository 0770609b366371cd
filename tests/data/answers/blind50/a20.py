def guess_tree_size(options):
    placements_in_level = 1
    total_placements = 1
    for number_of_candidates in options:
        placements_in_level = placements_in_level * number_of_candidates
        total_placements = total_placements + placements_in_level
    return total_placements
