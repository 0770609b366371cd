def tree_size(choices, levels):
    # geometric series, from maths class
    top = choices ** levels - 1
    bottom = choices - 1
    return top // bottom
