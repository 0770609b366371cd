import math


def period(order):
    answer = 1
    done = set()
    for place in range(len(order)):
        size = 0
        p = place
        while p not in done:
            done.add(p)
            p = order[p]
            size += 1
        if size > 0:
            answer = math.lcm(answer, size)
    return answer
