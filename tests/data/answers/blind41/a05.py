def last_level(choices, levels):
    return choices ** (levels - 1)


def tree_size(choices, levels):
    bottom = last_level(choices, levels)
    above = bottom - 1
    return bottom + above
