def mirrored(path, width):
    if len(path) == 0:
        return []
    first = True
    for square in path:
        if first == True:
            edge = square[1]
            first = False
        elif square[1] > edge:
            edge = square[1]
    image = []
    for square in path:
        gap = edge - square[1]
        image.append((square[0], width + gap))
    return image
