def tree_size(choices, levels):
    total_placements = 0
    placements_in_this_level = 1
    for level_number in range(levels):
        total_placements = total_placements + placements_in_this_level
        placements_in_this_level = placements_in_this_level * choices
    return total_placements
