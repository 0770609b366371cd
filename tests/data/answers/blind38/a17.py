from math import prod


def power(number, times):
    return 1 if times == 0 else prod([number, power(number, times - 1)])
