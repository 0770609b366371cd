def power(number, times):
    if times==0: return 1
    if number<=1: return number
    return number*power(number,times-1)
