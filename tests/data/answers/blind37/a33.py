def tree_size(choices, levels):
    if levels == 0:
        return 0
    z = tree_size(choices, levels - 1)
    return 1 + choices * z
