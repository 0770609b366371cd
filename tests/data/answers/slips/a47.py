def period(order):
    lengths = []
    i = 0
    while i < len(order):
        place = order[i]
        length = 1
        while place != i:
            place = order[place]
            length += 1
        if length not in lengths:
            lengths.append(length)
        i += 1
    answer = 1
    while lengths:
        answer = answer * lengths.pop()
    return answer
