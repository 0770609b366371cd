def tree_size(choices, levels):
    total = 0
    width = 1
    level = 0
    while level < levels:
        total += width
        width = total * choices
        level += 1
    return total
