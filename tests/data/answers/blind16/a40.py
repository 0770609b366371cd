import math


def period(order):
    ans = 1
    done = set()
    for i in range(len(order)):
        n = 0
        while i not in done:
            done.add(i)
            i = order[i]
            n += 1
        if n > 0:
            ans = math.lcm(ans, n)
    return ans
