def digit_sum(number):
    # base case
    if number <= 10:
        return number
    last = number % 10
    front = number // 10
    return digit_sum(front) + last
