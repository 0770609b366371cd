def tree_size(choices, levels):
    total = 0
    on_level = 1  # the top level is just the start
    for i in range(levels):
        total = total + on_level
        # work out the next level
        on_level = on_level * choices
    return total
