def digit_sum(number):
    one_digit = {1, 2, 3, 4, 5, 6, 7, 8, 9}
    if number in one_digit:
        return number
    return number % 10 + digit_sum(number // 10)
