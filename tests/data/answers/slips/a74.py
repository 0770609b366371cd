def tree_size(choices, levels):
    return sum(i ** choices for i in range(levels))
