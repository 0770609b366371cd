def cut_side(side):
    jieguo = []
    s = side
    while s - 6 >= 5:
        jieguo.append(6)
        s = s - 6
    jieguo.append(s)
    return jieguo
