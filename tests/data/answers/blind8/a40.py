import math


def period(order):
    answer = 1
    for home in range(len(order)):
        place = order[home]
        rounds = 1
        while place != home:
            place = order[place]
            rounds += 1
        answer = answer * rounds // math.gcd(answer, rounds)
    return answer
