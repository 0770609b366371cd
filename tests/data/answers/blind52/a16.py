def tied_squares(rated):
    jieguo = []
    zuixiao = None  # 目前最小的值
    for gezi, zhi in rated:
        if zuixiao is None or zhi < zuixiao:
            # 找到更小的，重新开始
            zuixiao = zhi
            jieguo = [gezi]
        elif zhi == zuixiao:
            jieguo.append(gezi)  # 并列
    return jieguo
