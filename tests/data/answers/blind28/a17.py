from knights import Board


def all_tours(tall, wide, origin, finish):
    field = Board(tall, wide)
    trips = [[finish]]
    for turn in range(tall * wide - 1):
        longer = []
        for trip in trips:
            for spot in field.neighbors(trip[0]):
                if spot in trip:
                    continue
                if spot == origin and turn < tall * wide - 2:
                    continue
                longer.append([spot] + trip)
        trips = longer
    return [trip for trip in trips if trip[0] == origin]
