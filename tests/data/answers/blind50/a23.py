def mirrored(path, width):
    return [(y, 2 * width - 1 - x) for x, y in path]
