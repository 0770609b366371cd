import math


def circle_length(order, place, seen=[]):
    length = 0
    for _ in range(len(order)):
        if place not in seen:
            seen.append(place)
            place = order[place]
            length += 1
    return length


def period(order):
    rounds = 1
    for place in range(len(order)):
        length = circle_length(order, place)
        if length > 0:
            rounds = math.lcm(rounds, length)
    return rounds
