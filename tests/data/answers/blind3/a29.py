def mirrored(path, width):
    edge = max((col for row, col in path), default=width - 1)
    return [(row, edge + 1 + (edge - col)) for row, col in path]
