def digit_sum(number):
    if number < 10:
        return number
    last = number % 10
    rest = number // 10
    return digit_sum(rest + last)
