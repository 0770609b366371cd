def flip(square, width):
    row, col = square
    if width == 1:
        return (row, col)  # only one column, nothing to flip
    to_mirror = width - col
    return (row, width + to_mirror - 1)


def mirrored(path, width):
    image = []
    for square in path:
        image.append(flip(square, width))
    return image
