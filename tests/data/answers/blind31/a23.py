def guess_tree_size(options):
    level = {0: 1}
    for depth in range(len(options)):
        level[depth + 1] = level[depth] * options[depth]
    return sum(level.values())
