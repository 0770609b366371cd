def period(order):
    lengths = set()
    for start in range(len(order)):
        place = order[start]
        count = 1
        while place != start:
            place = order[place]
            count += 1
        lengths.add(count)
    answer = 1
    for x in lengths:
        answer = answer * x
    return answer
