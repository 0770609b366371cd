def tree_size(choices, levels):
    total = 0
    width = 1
    i = 0
    while i < levels:
        total += width
        width *= choices
        i += 1
    return total
