def period(order):
    sizes = set()
    for start in range(len(order)):
        n = 1
        place = order[start]
        while place != start:
            place = order[place]
            n += 1
        sizes.add(n)
    answer = 1
    for n in sizes:
        answer = answer * n
    return answer
