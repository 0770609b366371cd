def mirrored(path, width):
    image_of = {}
    for col in range(width - 1):
        image_of[col] = 2 * width - 1 - col
    return [(row, image_of[col]) for row, col in path]
