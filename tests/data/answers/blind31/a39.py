def mirrored(path, width):
    image = []
    for row, col in path:
        # the row stays the same, the column flips
        new_col = width - 1 - col
        image.append((row, new_col))
    return image
