def guess_tree_size(options):
    size = 1
    prev = 1
    for n in options:
        level = prev * n
        size += level
        prev = n
    return size
