def period(order):
    sizes = []
    for start in range(len(order)):
        place = order[start]
        n = 1
        while place != start:
            place = order[place]
            n += 1
        if n not in sizes:
            sizes.append(n)
    answer = 1
    for n in sizes:
        answer *= n
    return answer
