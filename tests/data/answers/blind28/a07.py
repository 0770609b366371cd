def after_visit(numbers, spot):
    fresh = []
    for y in range(len(numbers)):
        fresh.append([])
        for x in range(len(numbers[y])):
            n = numbers[y][x]
            apart = (y - spot[0]) ** 2 + (x - spot[1]) ** 2
            if apart == 0:
                n = 0
            elif apart == 5 and n:
                n = n - 1
            fresh[-1].append(n)
    return fresh
