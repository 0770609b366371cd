def guess_tree_size(options):
    total = 1
    before = 1
    for n in options:
        level = before * n
        total += level
        before = n
    return total
