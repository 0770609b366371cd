def tree_size(choices, levels):
    total = 0
    for lev in range(levels):
        total = total + (choices ^ lev)
    return total
