def power(number, times):
    return 1 if times == 0 else number * power(number, times - 1)
