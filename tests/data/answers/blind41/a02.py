def is_closed(tour):
    def gap(k):
        return abs(tour[0][k] - tour[-1][k])

    return gap(0) * gap(1) == 2
