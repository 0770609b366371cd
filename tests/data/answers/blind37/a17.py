def guess_tree_size(options):
    total = 1
    level = 1
    stuck = False
    for number in options:
        if not stuck:
            if number > 1:
                level = level * number
                total = total + level
            else:
                stuck = True
    return total
