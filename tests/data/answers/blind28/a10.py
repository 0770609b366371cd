def digit_sum(n):
    text = str(n)
    if len(text) == 1:
        return n
    half = len(text) // 2
    front = int(text[:half])
    back = int(text[-half:])
    return digit_sum(front) + digit_sum(back)
