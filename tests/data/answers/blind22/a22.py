def tree_size(choices, levels):
    if levels == 0:
        return 0
    # me, plus one smaller tree for each choice
    return 1 + choices * tree_size(choices, levels - 1)
