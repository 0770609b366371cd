from functools import reduce
from math import gcd


def period(order):
    def circle(start):
        places = [start]
        while order[places[-1]] != start:
            places.append(order[places[-1]])
        return places

    lengths = {len(circle(k)) for k in range(len(order))}
    return reduce(lambda a, b: a * b / gcd(a, b), sorted(lengths), 1)
