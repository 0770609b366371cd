def guess_tree_size(options):
    placements, total = 1, 1
    for count in options:
        total *= count
        if count > 1:
            placements += total
    return placements
