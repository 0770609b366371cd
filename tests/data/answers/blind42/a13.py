def mirrored(path, width):
    image = []
    i = 0
    while i < len(path) - 1:
        row, col = path[i]
        gap = width - 1 - col
        image.append((row, width + gap))
        i += 1
    return image
