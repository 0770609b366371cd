def guess_tree_size(counts):
    nodes = 1
    for branches in counts:
        nodes = 1 + branches * nodes
    return nodes
