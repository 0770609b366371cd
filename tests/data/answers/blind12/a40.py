def period(order):
    sizes = []
    for start in range(len(order)):
        n = 1
        at = order[start]
        while at != start:
            at = order[at]
            n += 1
        if n not in sizes:
            sizes.append(n)
    answer = 1
    for n in sizes:
        if answer % n != 0:
            answer = answer * n
    return answer
