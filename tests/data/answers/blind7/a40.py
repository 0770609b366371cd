def period(order):
    sizes = set()
    for i in range(len(order)):
        j = order[i]
        steps = 1
        while j != i:
            j = order[j]
            steps += 1
        sizes.add(steps)
    answer = 1
    for s in sizes:
        answer *= s
    return answer
