def digit_sum(number):
    # 1. base case
    if number <= 10:
        return number
    # 2. progress
    smaller = digit_sum(number // 10)
    # 3. combine
    return smaller + number % 10
