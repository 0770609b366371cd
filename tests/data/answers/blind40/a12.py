def guess_tree_size(options):
    level = 1
    total = 1
    for n in options:
        level *= n
        total += level
    return level
