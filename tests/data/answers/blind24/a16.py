def guess_tree_size(options):
    total = 1
    for n in options:
        total = total + total * n
    return total
