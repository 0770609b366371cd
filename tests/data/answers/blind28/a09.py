from knights import Board


def forced_ends(trip, tall, wide):
    field = Board(tall, wide)
    empty = set(field) - set(trip)
    far = empty - set(field.neighbors(trip[-1]))
    lasts = []
    for spot in sorted(far):
        doors = 0
        for near in field.neighbors(spot):
            if near in far:
                doors += 1
        if doors == 1:
            lasts.append(spot)
    return lasts
