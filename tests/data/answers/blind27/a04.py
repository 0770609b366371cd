def has_closed_tour(height, width):
    if height > width:
        return has_closed_tour(width, height)
    if height == 3:
        return width >= 10 and width % 2 == 0
    return height >= 5 and (height * width) % 2 == 0
