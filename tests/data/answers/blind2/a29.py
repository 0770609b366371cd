def mirrored(path, width):
    edge = max([col for row, col in path], default=0)
    image = []
    for row, col in path:
        image.append((row, edge + 1 + (edge - col)))
    return image
