def is_closed(tour):
    down = abs(tour[0][0] - tour[-1][0])
    across = abs(tour[0][1] - tour[-1][1])
    return {down, across} == {1, 2}
