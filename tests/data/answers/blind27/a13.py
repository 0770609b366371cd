def digit_sum(n):
    if n < 10:
        return n
    front, back = divmod(n, 10)
    return digit_sum(front + back)
