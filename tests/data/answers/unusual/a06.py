def digit_sum(number):
    if number <= 9:
        return number
    front, back = divmod(number, 10)
    return digit_sum(front + back)
