def power(number, times):
    if (times == 0):
        return number
    n = times - 1
    result = number * power(number, n)
    return result
