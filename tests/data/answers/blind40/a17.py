def tree_size(choices, levels):
    total = 0
    width = 0
    top = True
    for level in range(levels):
        if top:
            width = 1
            top = False
        else:
            if level == 1:
                width = choices
            else:
                # each level gets its new candidates
                width = width + choices
        total = total + width
    return total
