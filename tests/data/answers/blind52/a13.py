import math


def guess_tree_size(options):
    return sum([math.prod(options[:k + 1]) for k in range(len(options))])
