from knights import Board


def sure_tour(tall, wide, origin):
    field = Board(tall, wide)
    jobs = [[origin]]
    while len(jobs) > 0:
        trip = jobs.pop()
        if len(trip) == tall * wide:
            return trip
        been = set(trip)

        def doors(spot):
            return len([s for s in field.neighbors(spot) if s not in been])

        nexts = [s for s in field.neighbors(trip[-1]) if s not in been]
        for spot in sorted(nexts, key=doors, reverse=True):
            jobs.append(trip + [spot])
    return None
