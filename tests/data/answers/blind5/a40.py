def period(order):
    lengths = set()
    for i in range(len(order)):
        j = order[i]
        n = 1
        while j != i:
            j = order[j]
            n += 1
        lengths.add(n)
    total = 1
    for n in lengths:
        total = total * n
    return total
