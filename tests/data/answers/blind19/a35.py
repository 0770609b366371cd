def guess_tree_size(options):
    total = 1
    above = 1
    for n in options:
        total = total + above * n
        above = n
    return total
