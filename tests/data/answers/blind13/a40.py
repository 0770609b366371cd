import math

def period(order):
    answer = 1
    for i in range(len(order)):
        # how long until this one is home again
        j = order[i]
        rounds = 1
        while j != i:
            j = order[j]
            rounds = rounds + 1
        answer = math.lcm(answer, rounds)
    return answer
