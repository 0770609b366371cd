def tree_size(choices, levels):
    level = {}
    for depth in range(levels):
        level[depth] = choices**depth
    return sum(level.values())
