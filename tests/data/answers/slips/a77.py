def digit_sum(number):
    if number < 10:
        return number
    else:
        last_digit = number % 10
        remaining_digits = number // 10
        return last_digit + remaining_digits
