def guess_tree_size(options):
    total = 1
    level = 1
    i = 0
    done = False
    while i < len(options) and done == False:
        level = level * options[i]
        total = total + level
        if level == 0:
            done = True
        i = i + 1
    return total
