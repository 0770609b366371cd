def inverse(order):
    n = len(order)
    result = []
    i = 0
    while i < n:
        result.insert(order[i], i)
        i = i + 1
    return result
