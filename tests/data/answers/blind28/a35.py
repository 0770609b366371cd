def guess_tree_size(forks):
    boxes = 1
    for f in forks:
        boxes = 1 + f * boxes
    return boxes
