def guess_tree_size(options):
    levels = {0: 1}
    before = 1
    for n in options:
        levels[len(levels)] = before * n
        before = n
    return sum(levels.values())
