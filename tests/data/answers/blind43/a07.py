def multiply_from(number, copy, times):
    if copy >= times:
        return 1
    return number * multiply_from(number, copy + 1, times)


def power(number, times):
    return multiply_from(number, 1, times)
