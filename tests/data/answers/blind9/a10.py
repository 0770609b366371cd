def power(number, times):
    if times == 0:
        return 1
    return number * power(times - 1, number)
