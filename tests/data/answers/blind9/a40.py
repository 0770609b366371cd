def inverse(order):
    back = []
    n = 0
    while n < len(order):
        back.append(order.index(n))
        n = n + 1
    return back
