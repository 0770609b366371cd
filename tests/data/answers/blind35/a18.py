def power(number, times):
    ds = number
    cs = times
    if cs == 0:
        return 1
    jieguo = power(ds, cs - 1)
    return cs * jieguo
