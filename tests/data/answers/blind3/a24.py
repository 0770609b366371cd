def has_closed_tour(rows, cols):
    short, long = sorted((rows, cols))
    if short * long % 2 == 1:
        return False
    if short == 3:
        return long == 10
    return short >= 5
