def tree_size(choices, levels):
    total = 1
    width = 1
    for level in range(1, levels + 1):
        width = width * choices
        total += width
    return total
