def tree_size(choices, levels):
    s, p = 0, 1
    for _ in range(levels):
        s, p = s + p, p * choices
    return s
