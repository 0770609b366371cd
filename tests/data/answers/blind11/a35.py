def guess_tree_size(options):
    if options == []:
        return 1
    n = options[-1]
    others = options[:-1]
    return 1 + n * guess_tree_size(others)
