def period(order):
    lengths = set()
    for start in range(len(order)):
        place = order[start]
        rounds = 1
        while place != start:
            place = order[place]
            rounds += 1
        lengths.add(rounds)

    answer = 1
    for n in lengths:
        answer *= n
    return answer
