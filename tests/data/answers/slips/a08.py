import math


def period(order):
    seen = set()
    lengths = set()
    for start in range(len(order)):
        if start not in seen:
            circle = set()
            place = start
            while place not in circle:
                circle.add(place)
                place = order[place]
            seen.update(circle)
            lengths.add(len(circle))
    return math.lcm(lengths)
