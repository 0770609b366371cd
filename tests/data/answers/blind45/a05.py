def power(number, times):
    # 任何数的 0 次方都是 1
    if times == 0:
        return 1
    # 先算少乘一次的结果
    shengxia = power(number, times - 1)
    jieguo = number * shengxia
    return jieguo
