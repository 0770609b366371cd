def guess_tree_size(options):
    total = 1
    previous = 1
    for n in options:
        total += previous * n
        previous = n
    return total
