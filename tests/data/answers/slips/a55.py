def guess_tree_size(options):
    l = [1]
    for x in options:
        l.append(x ** len(l))
    return sum(l)
