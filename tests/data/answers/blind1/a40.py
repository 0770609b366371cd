def period(order):
    lengths = set()
    seen = set()
    for i in range(len(order)):
        n = 0
        while i not in seen:
            seen.add(i)
            i = order[i]
            n += 1
        if n > 0:
            lengths.add(n)
    answer = 1
    for n in lengths:
        answer *= n
    return answer
