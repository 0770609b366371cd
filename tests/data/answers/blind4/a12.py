def mirrored(path, width):
    image = list()
    for sq in path:
        gap = width - sq[1]  # distance to the mirror
        image.append((sq[0], width + gap - 1))
        return image
