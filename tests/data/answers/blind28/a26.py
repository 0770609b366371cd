def has_closed_tour(tall, wide):
    short, long = sorted([tall, wide])
    if short * long % 2 != 0:
        possible = False
    elif short >= 5:
        possible = True
    elif short >= 3:
        possible = long >= 10
    else:
        possible = False
    return possible
