def guess_tree_size(options):
    level = {0: 1}
    for depth in range(len(options)):
        level[depth + 1] = sum(level.values()) * options[depth]
    return sum(level.values())
