def one_less(n):
    return n - 1


def power(number, times):
    if times == 0:
        return 1
    return number * power(number, one_less(times))
