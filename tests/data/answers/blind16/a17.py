def tree_size(choices, levels):
    if levels == 0:
        return 0
    # the top one, and a smaller tree under each choice
    return 1 + choices * tree_size(choices, levels - 1)
