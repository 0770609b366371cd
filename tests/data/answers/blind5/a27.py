def mirrored(path, width):
    image = []
    for (row, col) in path:
        gap = width - col
        image.append((row, width + gap))
    return image
