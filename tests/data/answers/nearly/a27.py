def digit_sum(number):
    return number if number<10 else number%10+digit_sum(int(number/10))
