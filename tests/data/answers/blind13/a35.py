def guess_tree_size(options):
    size = 1
    prev = 1
    for n in options:
        size += prev * n
        prev = n
    return size
