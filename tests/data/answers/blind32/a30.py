def guess_tree_size(options):
    level = {0: 1}
    for depth, count in enumerate(options):
        level[depth + 1] = level[depth] * count
    return sum(level.values())
