def mirrored(path, width):
    image = list(path)
    n = len(image)
    i = 0
    while i < n:
        row, col = image[i]
        col = 2 * width - 1 - col
        i = i + 1
    return image
