def guess_tree_size(options):
    total = 1
    prev = 1
    for n in options:
        level = prev * n
        total += level
        prev = n
    return total
