def flip(square, width):
    row, col = square
    gap = width - 1 - col
    return (row, width + gap)


def mirrored(path, width):
    image = []
    for square in path:
        image.append(flip(square, width))
    return image
