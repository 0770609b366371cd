def guess_tree_size(options):
    total = 1
    prev = 1
    for n in options:
        total = total + prev * n
        prev = n
    return total
