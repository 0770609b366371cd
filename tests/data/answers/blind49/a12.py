def power(number, times):
    n, t = number, times
    return n * power(n, t - 1) if t else 1
