def tree_size(choices, levels):
    total = 0
    width = choices
    for level in range(levels):
        total += width
        width = width * choices
    return total
