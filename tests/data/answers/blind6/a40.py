def period(order):
    done = [False] * len(order)
    answer = 1
    for i in range(len(order)):
        length = 0
        j = i
        while not done[j]:
            done[j] = True
            j = order[j]
            length += 1
        if length > 0:
            # go up in steps until this cycle fits too
            step = answer
            while answer % length != 0:
                answer += step
    return answer
