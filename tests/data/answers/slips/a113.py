def cut_side(side):
    # 不超过10就不用切
    if side <= 10:
        return side
    jieguo = []
    shengyu = side  # 剩下的长度
    while shengyu > 10:
        jieguo.append(6)
        shengyu -= 6
    # 最后一段是5到10
    jieguo.append(shengyu)
    return jieguo
