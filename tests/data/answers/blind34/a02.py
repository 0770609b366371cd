def power(number, times):
    result = 1
    finished = False
    if times == 0:
        finished = True
    if not finished:
        if times > 1:
            power(number, times - 1)  # this multiplies result by the other copies
        result = result * number
    return result
