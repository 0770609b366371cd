def power(number, times):
    # no copies at all gives 1
    if times == 0:
        return 1
    # one copy, times the other copies
    return number * power(number, times - 1)
