def guess_tree_size(options):
    size = 1  # the start
    for n in options:
        level = size * n
        size += level
    return size
