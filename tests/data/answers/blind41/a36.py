def mirrored(path, width):
    image = []
    col = 2 * width - 1
    i = 0
    while i < len(path):
        if i > 0:
            col -= path[i][1] - path[i - 1][1]
        image.append((path[i][0], col))
        i += 1
    return image
