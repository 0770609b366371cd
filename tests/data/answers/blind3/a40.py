def period(order):
    answer = 1
    for first in range(len(order)):
        length, at = 1, order[first]
        while at != first:
            length, at = length + 1, order[at]
        step = answer
        while answer % length:
            answer += step
    return answer
