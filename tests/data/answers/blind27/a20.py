def many_climbs(top, sizes, remembered={}):
    if top < 0:
        return 0
    if top == 0:
        return 1
    if top not in remembered:
        remembered[top] = sum([many_climbs(top - s, sizes, remembered) for s in sizes])
    return remembered[top]
