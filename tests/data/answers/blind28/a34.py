from knights import Board


def walk_score(trip, tall, wide):
    if len(trip) != tall * wide:
        return 0
    field = Board(tall, wide)

    def points(rest):
        if len(rest) == 1:
            return 1
        picks = [s for s in rest[1:] if s in field.neighbors(rest[0])]
        return len(picks) * points(rest[1:])

    return points(list(trip))
