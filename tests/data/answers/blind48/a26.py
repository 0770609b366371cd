def digit_sum(number):
    if number < 10:
        return number
    parts = [0, 0]
    parts[0] = number // 10
    parts[1] = digit_sum(number % 10)
    total = 0
    i = 0
    while i < 2:
        total += parts[i]
        i += 1
    return total
