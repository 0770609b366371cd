def digit_sum(number):
    if number in range(1, 10):
        return number
    last = number % 10
    rest = number // 10
    return last + digit_sum(rest)
