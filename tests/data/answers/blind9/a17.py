def tree_size(choices, levels):
    # geometric series from maths class
    top = choices**levels - 1
    return top // (choices - 1)
