def guess_tree_size(options):
    boxes = 1
    for forks in options:
        boxes = 1 + forks * boxes
    return boxes
