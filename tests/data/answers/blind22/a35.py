def is_closed(tour):
    first = tour[0]
    last = tour[-1]
    distance = abs(first[0] - last[0]) + abs(first[1] - last[1])
    if distance == 3:
        return True
    else:
        return False
