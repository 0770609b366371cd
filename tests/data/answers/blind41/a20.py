def power(number, times):
    if times == 0:
        return 1
    result = 1
    for copy in range(1, times):
        result = result * number
    return result
