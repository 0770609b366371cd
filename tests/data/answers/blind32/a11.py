def digit_sum(number):
    if number < 10:
        return number
    return sum([digit_sum(part) for part in divmod(number, 10)])
