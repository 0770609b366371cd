def tree_size(choices, levels):
    if levels == 0:
        return 0
    # the top one plus the little trees under it
    return 1 + choices * tree_size(choices, levels - 1)
