def tree_size(choices, levels):
    if levels == 0:
        return 0
    # the top one and then a smaller tree under every choice
    return 1 + choices * tree_size(choices, levels - 1)
