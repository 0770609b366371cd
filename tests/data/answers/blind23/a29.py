def guess_tree_size(options):
    if options == []:
        return 1
    return 1 + options[0] * guess_tree_size(options[1:])
