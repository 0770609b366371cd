def cut_side(side):
    jieguo = []
    shengyu = side
    # 一段一段地切出 6
    while shengyu - 6 >= 6:
        jieguo.append(6)
        shengyu -= 6
    # 剩下的作为最后一段
    return jieguo + [shengyu]
