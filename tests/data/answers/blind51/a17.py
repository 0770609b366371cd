def last_digit(number):
    return number % 10


def without_last(number):
    return number // 10


def digit_sum(number):
    if number < 10:
        return number
    return last_digit(number) + without_last(number)
