import math

def period(order):
    answer = 1
    for i in range(len(order)):
        j = order[i]
        n = 1
        while j != i:
            j = order[j]
            n += 1
        answer = math.lcm(answer, n)
    return answer
