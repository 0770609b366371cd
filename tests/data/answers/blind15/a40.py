def period(order):
    lengths = set()
    for i in range(len(order)):
        n = 1
        j = order[i]
        while j != i:
            j = order[j]
            n += 1
        lengths.add(n)
    answer = 1
    for n in lengths:
        answer = answer * n
    return answer
