def guess_tree_size(options):
    if options == []:
        return 1
    # the top one + all the little trees under it
    return 1 + options[0] * guess_tree_size(options[1:])
