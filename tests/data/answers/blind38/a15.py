def digit_sum(number):
    if number <= 10:
        return number
    rest, last = divmod(number, 10)
    return sum([last, digit_sum(rest)])
