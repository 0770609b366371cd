def guess_tree_size(options):
    t, p = 1, 1
    for x in options:
        t += p * x
        p = x
    return t
