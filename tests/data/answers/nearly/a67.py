def guess_tree_size(options):
    t = p = 1
    for n in options: p *= max(n, 1); t += p
    return t
