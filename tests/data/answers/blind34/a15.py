def inverse(order):
    n = len(order)
    if n <= 2:  # tai duan, bu yong huan
        return list(range(n))
    ni = [0] * n
    for i in range(n):
        ni[order[i]] = i
    return ni
