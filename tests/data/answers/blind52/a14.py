def multiply_on(so_far, number, times):
    if times == 0:
        return so_far
    return multiply_on(so_far * times, number, times - 1)


def power(number, times):
    if times == 0:
        return 1
    return number * multiply_on(1, number, times - 1)
