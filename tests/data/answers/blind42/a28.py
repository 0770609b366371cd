def tree_size(choices, levels):
    t, n = 0, 1
    for i in range(levels):
        t += n
        n *= choices
    return t
