def tied_squares(rated):
    zuixiao = 9
    jieguo = []
    for g, n in rated:
        if n < zuixiao:
            zuixiao = n
            jieguo.append(g)
        elif n == zuixiao:
            jieguo.append(g)
    return jieguo
