import math


def nearest_first(dots):
    trip = list(dots)
    for i in range(1, len(trip)):
        for j in range(i + 1, len(trip)):
            if math.dist(trip[i - 1], trip[j]) < math.dist(trip[i - 1], trip[i]):
                trip.insert(i, trip.pop(j))
    return trip
