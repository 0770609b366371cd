def digit_sum(number):
    one_digit = number < 10
    if one_digit:
        return number
    else:
        total = number % 10 + digit_sum(number // 10)
        if total >= 10:
            # still has digits to add up
            return digit_sum(total)
        else:
            return total
