def digit_sum(number):
    # base case: just one digit
    is_one_digit = number < 10
    if is_one_digit:
        return number
    # progress: take off the last digit
    last_digit = number % 10
    other_digits = number // 10
    sum_of_others = digit_sum(other_digits)
    # combine
    answer = last_digit + other_digits
    return answer
