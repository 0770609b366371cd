def power(number, times):
    if times == 0:
        return 1
    return number * power(number, times - 1)
