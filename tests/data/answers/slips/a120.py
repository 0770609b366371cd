def guess_tree_size(options):
    if len(options) == 0:
        return 1
    total = 1
    level = 1
    stuck = False
    for number in options:
        level = level * number
        if level == 0:
            stuck = True
        if stuck == True:
            return level
        total = total + level
    return total
