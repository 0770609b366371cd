def mirrored(path, width):
    return [(row, 2 * width - 1 - col) for row, col in path]
