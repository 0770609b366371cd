def is_closed(tour):
    y1, x1 = tour[0]
    y2, x2 = tour[len(tour) - 1]
    distance = ((y2 - y1) ** 2 + (x2 - x1) ** 2) ** 0.5
    # a knight jumps about 2.2 squares
    return int(distance) == 2
