import math


def period(order):
    n = len(order)
    seen = [0] * n
    result = 1
    i = 0
    while i < n:
        if seen[i] == 0:
            length = 0
            j = i
            while seen[j] == 0:
                seen[j] = 1
                j = order[j]
                length = length + 1
            result = math.lcm(result, length)
        i = i + 1
    return result
