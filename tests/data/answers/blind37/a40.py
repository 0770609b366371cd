def digit_sum(number):
    total = 0
    n = number
    while n > 0:
        total = total + number % 10
        n = n // 10
    return total
