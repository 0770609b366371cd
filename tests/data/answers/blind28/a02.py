def is_closed(trip):
    y1, x1 = trip[0]
    y2, x2 = trip[len(trip) - 1]
    gaps = [y1 - y2, x1 - x2]
    gaps.sort()
    if abs(gaps[0]) == 1 and abs(gaps[1]) == 2:
        return True
    return False
