def inverse(order):
    n = len(order)
    fan = [0] * n
    for i in range(n):
        y = order[i]
        fan[y] = y
    return fan
