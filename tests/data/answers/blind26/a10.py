def digit_sum(number):
    text = str(number)
    if len(text) == 1:
        return number
    middle = len(text) // 2
    front = int(text[:middle])
    back = int(text[middle:])
    return digit_sum(front + back)
