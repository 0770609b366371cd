import math


def power(number, times):
    if times == 0:
        return 1
    return math.prod([number, power(number, times - 1)])
