def mirrored(path, width):
    image = []
    for p in path:
        flipped = 2 - p[1]
        image.append((p[0], width + flipped))
    return image
