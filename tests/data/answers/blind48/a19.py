def period(order):
    n = len(order)
    done = [False] * n
    result = 1
    i = 0
    while i < n:
        if not done[i]:
            length = 0
            j = i
            while not done[j]:
                done[j] = True
                j = order[j]
                length += 1
            if result % length != 0:
                result = result * length
        i += 1
    return result
