import math
def digit_sum(number):
    if number<10: return number
    p=10**int(math.log(number,10))
    return number//p+digit_sum(number%p)
