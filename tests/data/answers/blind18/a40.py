def period(order):
    lengths = set()
    done = set()
    for i in range(len(order)):
        n = 0
        j = i
        while j not in done:
            done.add(j)
            j = order[j]
            n += 1
        if n > 0:
            lengths.add(n)
    answer = 1
    for n in lengths:
        answer *= n
    return answer
