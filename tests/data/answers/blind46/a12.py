import math


def cycle_length(order, start):
    place, length = order[start], 1
    while place != start:
        place, length = order[place], length + 1
    return length


def period(order):
    lengths = {cycle_length(order, i) for i in range(len(order))}
    return math.prod(lengths)
