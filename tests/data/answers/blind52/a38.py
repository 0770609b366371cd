def inverse(order):
    n = len(order)
    result = [0] * n
    i = 0
    while i < n:
        j = order[i]
        result[i] = order[j]
        i = i + 1
    return result
