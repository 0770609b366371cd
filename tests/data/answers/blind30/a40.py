def guess_tree_size(options):
    size = 1
    total = 1
    stuck = False
    for number in options:
        if not stuck:
            if number == 0:
                stuck = True
            else:
                size = size * number
                total = total + size
    return size
