def period(order):
    lengths = []
    for start in range(len(order)):
        k = order[start]
        n = 1
        while k != start:
            k = order[k]
            n += 1
        if n not in lengths:
            lengths.append(n)
    answer = 1
    for n in lengths:
        answer = answer * n
    return answer
