def power(number, times):
    if number==0: return 0
    return 1 if times==0 else number*power(number,times-1)
