def period(order):
    sizes = set()
    for i in range(len(order)):
        n = 1
        j = order[i]
        while j != i:
            j = order[j]
            n += 1
        sizes.add(n)
    answer = 1
    for n in sizes:
        if answer % n != 0:
            answer = answer * n
    return answer
