def digit_sum(number):
    more_digits = False
    if number > 0:
        if number > 10:
            more_digits = True
    if more_digits:
        return number % 10 + digit_sum(number // 10)
    else:
        return number
