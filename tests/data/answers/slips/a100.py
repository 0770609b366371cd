def mirrored(path, width):
    image = list(path)
    for square in image:
        row, col = square
        square = (row, 2 * width - 1 - col)
    return image
