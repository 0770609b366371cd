def digit_sum(number):
    if number < 10:
        return number
    g = number % 10
    s = number // 10
    return s + digit_sum(g)
