from math import prod


def power(number, times):
    if times == 0:
        return 1
    if times == 1:
        return number
    return prod([power(number, times // 2) for _ in range(2)])
